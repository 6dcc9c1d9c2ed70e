package io.skein.exec.replication.publisher;

import io.skein.core.error.SqlError;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A libpq connection string, checked and put into pgjdbc's terms. */
public final class ConnectionString {
    private static final String DEFAULT_HOST = "localhost";
    private static final String DEFAULT_PORT = "5432";
    private static final Pattern HOST = Pattern.compile("[\\w.-]+|[\\p{XDigit}:.]+(%\\w+)?");
    private static final Pattern MISPLACED_PASSWORD = Pattern.compile("password\\s*=|://");
    private static final int HIGHEST_PORT = 65_535;
    private static final Set<String> PLACE =
            Set.of("host", "hostaddr", "port", "dbname", "user", "fallback_application_name");
    private static final Set<String> UNSUPPORTED = Set.of(
            "passfile",
            "service",
            "replication",
            "requirepeer",
            "require_auth",
            "requiressl",
            "tcp_user_timeout",
            "keepalives_idle",
            "keepalives_interval",
            "keepalives_count",
            "sslcompression",
            "sslcertmode",
            "sslcrl",
            "sslcrldir",
            "sslsni",
            "ssl_min_protocol_version",
            "ssl_max_protocol_version",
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
    private final String addresses;
    private final Map<String, String> properties = new HashMap<>();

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
        Map<String, String> options = ConnectionSyntax.options(text);
        options.forEach(this::translate);
        this.user = options.getOrDefault("user", System.getProperty("user.name"));
        this.database = options.getOrDefault("dbname", user);
        this.addresses = addresses(
                options.getOrDefault("hostaddr", options.getOrDefault("host", "")), options.getOrDefault("port", ""));
    }

    /** The certificates and keys that it tells pgjdbc to read. */
    public List<String> files() {
        return Stream.of("sslcert", "sslkey", "sslrootcert")
                .filter(properties::containsKey)
                .map(properties::get)
                .toList();
    }

    String user() {
        return user;
    }

    /** It holds no password, since pgjdbc logs it. */
    String url() {
        return "jdbc:postgresql://" + addresses + "/" + URLEncoder.encode(database, StandardCharsets.UTF_8);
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
        return user + "@" + addresses + "/" + database;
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
        } else if (!PLACE.contains(keyword) && !keyword.equals("client_encoding")) {
            throw ConnectionSyntax.invalid(
                    "it has an unknown keyword; the usual ones are host, port, dbname, user, password and sslmode");
        }
    }

    private static String addresses(String hostList, String portList) {
        String[] hosts = hostList.split(",", -1);
        String[] ports = portList.split(",", -1);
        if (ports.length != 1 && ports.length != hosts.length) {
            throw ConnectionSyntax.invalid("it has " + ports.length + " ports for " + hosts.length + " hosts");
        }
        return IntStream.range(0, hosts.length)
                .mapToObj(index -> host(hosts[index]) + ":" + port(ports[index % ports.length]))
                .collect(Collectors.joining(","));
    }

    private static String host(String written) {
        if (written.startsWith("/") || written.startsWith("@")) {
            throw SqlError.unsupported("connecting through a Unix-domain socket");
        }
        String host = written.isEmpty() ? DEFAULT_HOST : written;
        if (!HOST.matcher(host).matches()) {
            throw invalidValue("host");
        }
        return host.contains(":") ? "[" + host + "]" : host;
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
