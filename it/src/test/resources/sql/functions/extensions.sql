-- The functions of pgcrypto and uuid-ossp that Skein has.
CREATE EXTENSION IF NOT EXISTS "uuid-ossp";
SELECT uuid_generate_v3(uuid_ns_dns(), 'a') AS v3, uuid_generate_v5(uuid_ns_url(), 'a') AS v5, uuid_nil(), uuid_ns_oid(), uuid_ns_x500(),
    substr(uuid_generate_v4()::text, 15, 1) AS version;
----
v3 | v5 | uuid_nil | uuid_ns_oid | uuid_ns_x500 | version
4c104dd0-4821-30d5-9ce3-0e7a1f8b7c0d | e1407479-3136-56c0-9908-bb02fb0339e2 | 00000000-0000-0000-0000-000000000000 | 6ba7b812-9dad-11d1-80b4-00c04fd430c8 | 6ba7b814-9dad-11d1-80b4-00c04fd430c8 | 4

CREATE EXTENSION IF NOT EXISTS pgcrypto;
SELECT digest('a', 'sha256'), hmac('a', 'key', 'sha1'), length(gen_random_bytes(9));
----
digest | hmac | length
\xca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb | \x0db21f05052f323e714ef9bf1f7b000ffe97e8a0 | 9

SELECT digest('a', 'none');
---- error 22023

-- @postgres 17
SELECT uuid_extract_version(uuid_generate_v1()) AS version, abs(extract(epoch FROM uuid_extract_timestamp(uuid_generate_v1mc()) - now())) < 600 AS recent;
----
version | recent
1 | t
