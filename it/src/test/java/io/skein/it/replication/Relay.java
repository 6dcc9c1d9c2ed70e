package io.skein.it.replication;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;

/** Passes connections on to the test's own server, and can fall silent as a broken network does. */
final class Relay implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private volatile long quota = Long.MAX_VALUE;

    Relay(int serverPort) throws IOException {
        inBackground(() -> {
            while (true) {
                Socket client = listener.accept();
                Socket server = new Socket(InetAddress.getLoopbackAddress(), serverPort);
                sockets.addAll(List.of(client, server));
                inBackground(() -> pass(client, server));
                inBackground(() -> pass(server, client));
            }
        });
    }

    int port() {
        return listener.getLocalPort();
    }

    /** A connection that has carried so many bytes one way loses all that follow, for good. */
    void silenceAfter(long bytes) {
        quota = bytes;
    }

    void mend() {
        quota = Long.MAX_VALUE;
    }

    @Override
    public void close() throws IOException {
        listener.close();
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    private long pass(Socket from, Socket to) throws IOException {
        to.setTcpNoDelay(true);
        InputStream in = from.getInputStream();
        byte[] buffer = new byte[1 << 14];
        long passed = 0;
        boolean silent = false;
        try {
            for (int count = in.read(buffer); count > 0; count = in.read(buffer)) {
                silent |= passed >= quota;
                to.getOutputStream().write(buffer, 0, silent ? 0 : count);
                passed += count;
            }
            return passed;
        } finally {
            if (!silent) {
                to.close();
            }
        }
    }

    private static void inBackground(Callable<?> work) {
        Thread thread = new Thread(new FutureTask<>(work));
        thread.setDaemon(true);
        thread.start();
    }
}
