package io.skein.exec.replication.publisher;

import io.skein.core.error.SqlError;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A libpq connection string, checked and put into pgjdbc's terms. */
public final class ConnectionString {
    private static final String DEFAULT_HOST = "localhost";
    private static final String DEFAULT_PORT = "5432";
    private static final Pattern HOST = Pattern.compile("[\\w.-]+|[\\p{XDigit}:.]+(%\\w+)?");
    private static final Pattern MISPLACED_PASSWORD = Pattern.compile("password\\s*=|://");
    private static final int HIGHEST_PORT = 65_535;
    private static final String PROTOCOL = "(?i)TLSv1(\\.[123])?";
    private static final Set<String> WEAK_MODES = Set.of("disable", "allow", "prefer");

    /** These are read here, or have no effect. */
    private static final Set<String> NOT_FOR_PGJDBC = Set.of(
            "host",
            "hostaddr",
            "port",
            "dbname",
            "user",
            "passfile",
            "fallback_application_name",
            "client_encoding",
            "sslcompression");

    private static final Set<String> UNSUPPORTED = Set.of(
            "service",
            "replication",
            "requirepeer",
            "require_auth",
            "requiressl",
            "tcp_user_timeout",
            "keepalives_idle",
            "keepalives_interval",
            "keepalives_count",
            "sslcertmode",
            "sslcrldir",
            "gsslib",
            "gssdelegation");
    private static final Map<String, Property> PROPERTIES = Map.ofEntries(
            Map.entry("password", Property.text("password")),
            Map.entry("application_name", Property.text("ApplicationName")),
            Map.entry("options", Property.text("options")),
            Map.entry("sslcert", Property.text("sslcert")),
            Map.entry("sslkey", Property.text("sslkey")),
            Map.entry("sslpassword", Property.text("sslpassword")),
            Map.entry("sslrootcert", Property.text("sslrootcert")),
            Map.entry("sslcrl", Property.text("sslcrl")),
            Map.entry("sslsni", new Property("sslsni", "0|1", Map.of())),
            Map.entry(TlsSockets.OLDEST_PROTOCOL, new Property(TlsSockets.OLDEST_PROTOCOL, PROTOCOL, Map.of())),
            Map.entry(TlsSockets.NEWEST_PROTOCOL, new Property(TlsSockets.NEWEST_PROTOCOL, PROTOCOL, Map.of())),
            Map.entry("krbsrvname", Property.text("kerberosServerName")),
            Map.entry("connect_timeout", new Property("connectTimeout", "\\d{1,6}", Map.of())),
            Map.entry(
                    "sslmode", new Property("sslmode", "disable|allow|prefer|require|verify-ca|verify-full", Map.of())),
            Map.entry("sslnegotiation", new Property("sslNegotiation", "postgres|direct", Map.of())),
            Map.entry("gssencmode", new Property("gssEncMode", "disable|prefer|require", Map.of())),
            Map.entry("channel_binding", new Property("channelBinding", "disable|prefer|require", Map.of())),
            Map.entry("keepalives", Property.oneOf("tcpKeepAlive", Map.of("0", "false", "1", "true"))),
            Map.entry(
                    "load_balance_hosts",
                    Property.oneOf("loadBalanceHosts", Map.of("disable", "false", "random", "true"))),
            Map.entry(
                    "target_session_attrs",
                    Property.oneOf(
                            "targetServerType",
                            Map.of(
                                    "any",
                                    "any",
                                    "read-write",
                                    "primary",
                                    "primary",
                                    "primary",
                                    "read-only",
                                    "secondary",
                                    "standby",
                                    "secondary",
                                    "prefer-standby",
                                    "preferSecondary"))));

    private final String user;
    private final String database;
    private final List<Endpoint> endpoints;
    private final Map<String, String> options;
    private final Map<String, String> properties = new HashMap<>();

    /**
     * One of the servers to try.
     *
     * @param name what its certificate and the password file call it
     * @param address where it is reached, which is the name unless there is a {@code hostaddr}
     */
    record Endpoint(String name, String address, String port) {
        @Override
        public String toString() {
            return (address.contains(":") ? "[" + address + "]" : address) + ":" + port;
        }
    }

    /** What pgjdbc calls an option, the pattern of its values, and those of them that pgjdbc spells differently. */
    private record Property(String name, String values, Map<String, String> spellings) {
        static Property text(String name) {
            return new Property(name, "(?s).*", Map.of());
        }

        static Property oneOf(String name, Map<String, String> spellings) {
            return new Property(name, String.join("|", spellings.keySet()), spellings);
        }
    }

    public ConnectionString(String text) {
        this.options = ConnectionSyntax.options(text);
        options.forEach(this::translate);
        this.user = options.getOrDefault("user", System.getProperty("user.name"));
        this.database = options.getOrDefault("dbname", user);
        this.endpoints = parseEndpoints();
        properties.putIfAbsent("sslmode", trustsSystem() ? "verify-full" : "prefer");
    }

    /** The certificates, keys and password file that it names. */
    public List<String> files() {
        return Stream.of("sslcert", "sslkey", "sslrootcert", "sslcrl", "passfile")
                .filter(keyword -> options.containsKey(keyword) && !(keyword.equals("sslrootcert") && trustsSystem()))
                .map(options::get)
                .toList();
    }

    /** Refuses what libpq does when it connects: options that ask for more of TLS than the others give. */
    void requireSoundTls() {
        String mode = properties.getOrDefault("sslmode", "");
        if (trustsSystem() && !mode.equals("verify-full")) {
            throw cannotConnect(
                    "weak sslmode \"" + mode + "\" may not be used with sslrootcert=system; use verify-full");
        }
        if ("direct".equals(options.get("sslnegotiation")) && WEAK_MODES.contains(mode)) {
            throw cannotConnect(
                    "weak sslmode \"" + mode + "\" may not be used with sslnegotiation=direct; use require");
        }
        if (mode.equals("verify-full") && options.containsKey("hostaddr") && !options.containsKey("host")) {
            throw cannotConnect("sslmode=verify-full needs a host to verify, beside hostaddr");
        }
    }

    String user() {
        return user;
    }

    List<Endpoint> endpoints() {
        return endpoints;
    }

    boolean balancesLoad() {
        return "random".equals(options.get("load_balance_hosts"));
    }

    /** What {@code passfile} holds now. Without that option it is null, and pgjdbc looks in {@code ~/.pgpass}. */
    @Nullable
    String storedPassword(Endpoint endpoint) {
        String file = options.get("passfile");
        return file == null
                ? null
                : PasswordFile.lookUp(Path.of(file), List.of(endpoint.name, endpoint.port, database, user));
    }

    /** It holds no password, since pgjdbc logs it. */
    String url(Endpoint endpoint) {
        return "jdbc:postgresql://" + endpoint + "/" + URLEncoder.encode(database, StandardCharsets.UTF_8);
    }

    Properties properties(String applicationName) {
        Properties all = new Properties();
        all.putAll(Map.of("user", user, "ApplicationName", applicationName, "tcpKeepAlive", "true"));
        all.putAll(properties);
        return all;
    }

    /** Who connects where, as in {@code replica@db.example.com:5432/shop}. */
    @Override
    public String toString() {
        return user + "@" + endpoints.stream().map(Endpoint::toString).collect(Collectors.joining(",")) + "/"
                + database;
    }

    private void translate(String keyword, String value) {
        // As in "user= password=secret", which would make the password part of a name that errors and views show.
        if (!keyword.endsWith("password") && MISPLACED_PASSWORD.matcher(value).find()) {
            throw ConnectionSyntax.invalid(
                    "a password or a URI has become part of another value; separate options with spaces, and write an empty value as ''");
        }
        Property property = PROPERTIES.get(keyword);
        if (property != null) {
            if (!value.matches(property.values)) {
                throw invalidValue(keyword);
            }
            properties.put(property.name, property.spellings.getOrDefault(value, value));
        } else if (UNSUPPORTED.contains(keyword)) {
            throw SqlError.unsupported("the connection option " + keyword);
        } else if (!NOT_FOR_PGJDBC.contains(keyword)) {
            throw ConnectionSyntax.invalid(
                    "it has an unknown keyword; the usual ones are host, port, dbname, user, password and sslmode");
        }
    }

    private boolean trustsSystem() {
        return TlsFiles.SYSTEM_ROOTS.equals(options.get("sslrootcert"));
    }

    private SqlError cannotConnect(String problem) {
        return PublisherErrors.ofConnecting(problem, this);
    }

    /** Where one of {@code host} and {@code hostaddr} is left out, the other stands for it. */
    private List<Endpoint> parseEndpoints() {
        String[] names = list("host", "hostaddr");
        String[] addresses = list("hostaddr", "host");
        String[] ports = options.getOrDefault("port", "").split(",", -1);
        if (addresses.length != names.length) {
            throw ConnectionSyntax.invalid("it has " + addresses.length + " addresses for " + names.length + " hosts");
        }
        if (ports.length != 1 && ports.length != names.length) {
            throw ConnectionSyntax.invalid("it has " + ports.length + " ports for " + names.length + " hosts");
        }
        return IntStream.range(0, names.length)
                .mapToObj(index -> {
                    String address = host(addresses[index].isEmpty() ? names[index] : addresses[index]);
                    return new Endpoint(
                            names[index].isEmpty() ? address : names[index],
                            address,
                            port(ports[index % ports.length]));
                })
                .toList();
    }

    private String[] list(String keyword, String fallback) {
        return options.getOrDefault(keyword, options.getOrDefault(fallback, "")).split(",", -1);
    }

    private static String host(String written) {
        if (written.startsWith("/") || written.startsWith("@")) {
            throw SqlError.unsupported("connecting through a Unix-domain socket");
        }
        String host = written.isEmpty() ? DEFAULT_HOST : written;
        if (!HOST.matcher(host).matches()) {
            throw invalidValue("host");
        }
        return host;
    }

    private static String port(String written) {
        String port = written.isEmpty() ? DEFAULT_PORT : written;
        if (!port.matches("[1-9]\\d{0,4}") || Integer.parseInt(port) > HIGHEST_PORT) {
            throw invalidValue("port");
        }
        return port;
    }

    private static SqlError invalidValue(String keyword) {
        return ConnectionSyntax.invalid("the value of " + keyword + " is not valid");
    }
}
