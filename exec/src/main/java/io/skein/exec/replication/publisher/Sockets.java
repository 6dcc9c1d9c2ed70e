package io.skein.exec.replication.publisher;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.function.Consumer;
import javax.net.SocketFactory;
import org.jspecify.annotations.Nullable;

/** Makes pgjdbc's sockets and reports them, so that even one which is still connecting can be closed. */
public final class Sockets extends SocketFactory {
    /** pgjdbc makes a factory from its class name, on the thread that connects. */
    static final ThreadLocal<Consumer<Socket>> OWNER = new ThreadLocal<>();

    @Override
    public Socket createSocket() {
        Socket socket = new Socket();
        Consumer<Socket> owner = OWNER.get();
        if (owner != null) {
            owner.accept(socket);
        }
        return socket;
    }

    @Override
    public Socket createSocket(String host, int port) throws IOException {
        return createSocket(InetAddress.getByName(host), port);
    }

    @Override
    public Socket createSocket(InetAddress host, int port) throws IOException {
        return createSocket(host, port, null, 0);
    }

    @Override
    public Socket createSocket(String host, int port, @Nullable InetAddress localHost, int localPort)
            throws IOException {
        return createSocket(InetAddress.getByName(host), port, localHost, localPort);
    }

    @Override
    public Socket createSocket(InetAddress host, int port, @Nullable InetAddress localHost, int localPort)
            throws IOException {
        Socket socket = createSocket();
        socket.bind(new InetSocketAddress(localHost, localPort));
        socket.connect(new InetSocketAddress(host, port));
        return socket;
    }
}
