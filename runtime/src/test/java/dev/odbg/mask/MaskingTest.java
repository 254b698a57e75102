package dev.odbg.mask;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.events.message.Content;
import dev.odbg.events.message.Context;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MaskingTest {
    /** What is to be hidden stands between « and ». */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "password=«hunter2» user=ann",
                "DB_PASSWORD = «a&b;c,d»",
                "GET /a?x=1&access_token=«abc»&y=2 HTTP/1.1",
                "{user=ann, token=«abc», n=1}",
                "{clientSecret=«abc»}",
                "{\"user\":\"ann\",\"password\":\"«a \\\" b»\",\"n\":1}",
                "{\\\"api_key\\\": \\\"«a b»\\\"}",
                "parameters={password:[«a b»]}",
                "user[password]=«abc»",
                "next=%2Fa%3Ftoken%3D«abc»&b=1",
                "<password>«a b»</password>",
                "run --db-password «abc» --verbose",
                "Authorization: «Basic YW5uOmh1bnRlcjI=»\r\nHost: a",
                "Proxy-Authorization: «Digest username=\"a b\", response=\"6629fa\"»\nHost: a",
                "X-Api-Key: «abc»",
                "Cookie: «a=b; sid=c» for request 3",
                "Set-Cookie: «sid=c; Path=/; HttpOnly»",
                "sent Bearer «a.b-c» to it",
                "sent Basic «YW5uOmh1bnRlcjI=»",
                "got «eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2ln» back",
                "-----BEGIN RSA PRIVATE KEY-----«\nMIIE\nabcd\n»-----END RSA PRIVATE KEY-----",
                "postgres://ann:«p@ss»@db:5432/shop",
                "redis://:«a/b»@cache",
                "jdbc:h2:mem:a;PASSWORD=«abc»;MODE=x",
                "key «AKIAIOSFODNN7EXAMPLE» used",
                "key «ghp_0123456789abcdefghij» used",
                "b@1[p=0,l=9,c=64,r=9]={«<<<POST /...rd=a}b>>>\\x00»} next"
            })
    void hidesOnlyTheCredential(String marked) {
        assertThat(Masking.text(marked.replaceAll("[«»]", ""))).isEqualTo(marked.replaceAll("«[^»]*»", "<redacted>"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "User authenticated, token count 3",
                "token=IDENT at 3:4, next token=LEFT_PAREN, token=12, token=';'",
                "Unexpected token: else",
                "Invalid token: expired",
                "tokenCount=3 passwordPolicy=strict key=4 pass=inline",
                "password=null, hasPassword=true",
                "update account set password=?,name=? where secret=?",
                "Bearer token is missing; Basic authentication failed",
                "http://host:8080/users/ann@example.org and ssh://git@host/a",
                "task-0123456789abcdefghij npm_config_registry_of_this_project",
                "-----BEGIN CERTIFICATE-----\nMIIE\n-----END CERTIFICATE-----",
                "at a.Token.next(Token.java:12) via Secret::get",
                "skipped 3 of 'password={}' and 'Authorization: {} {}'"
            })
    void leavesOrdinaryTextWhole(String text) {
        assertThat(Masking.text(text)).isEqualTo(text);
    }

    /** A template, its arguments, and then the text. */
    static Stream<List<String>> spanning() {
        return Stream.of(
                List.of("password={} for {}", "a b", "ann", "password=<redacted> for ann"),
                List.of("password='{}'", "a'b", "password='<redacted>'"),
                List.of("Authorization: {} {}", "Basic", "abc", "Authorization: <redacted> <redacted>"),
                List.of("{}: {}", "Cookie", "a=b c", "Cookie: <redacted>"),
                List.of("{} = {}", "db.password", "1234", "db.password = <redacted>"),
                List.of("{} {}", "Bearer", "abc", "Bearer <redacted>"),
                List.of("{} {}", "--password", "abc", "--password <redacted>"),
                List.of("password {}", "= abc", "password = <redacted>"),
                List.of("got {}", "pwd=abc", "got pwd=<redacted>"),
                List.of("Bearer {}", "abc", "Bearer <redacted>"),
                List.of("to {}://{}:{}@db", "pg", "ann", "abc", "to pg://ann:<redacted>@db"),
                List.of("secret=abc for {}", "ann", "secret=<redacted> for ann"));
    }

    @ParameterizedTest
    @MethodSource("spanning")
    void hidesWhatSpansTemplateAndArguments(List<String> row) {
        List<String> arguments = row.subList(1, row.size() - 1);
        Content given = new Content(row.get(0), arguments, false, null);

        assertThat(Masking.body(given).text(1)).isEqualTo(row.get(row.size() - 1));
        assertThat(Masking.isPlain(
                        row.get(0), arguments.size(), given.argument(0), given.argument(1), given.argument(2), null))
                .isFalse();
    }

    @Test
    void aTemplateThatOnlyMentionsASecretKeepsTheMainPath() {
        assertThat(Masking.isPlain("Verified token {} of {}: {}", 3, null, "x[0:n]", "two words", null))
                .isTrue();
    }

    @Test
    void keepsTheTemplateAndHidesAnArgumentThatHasNoPlace() {
        assertThat(Masking.body(new Content("{} has password=", List.of("ann", "abc"), false, null)))
                .isEqualTo(new Content("{} has password=", List.of("ann", "<redacted>"), false, null));
    }

    @Test
    void hidesContextByNameAndByValue() {
        Context masked = Masking.context(Context.of(Map.of("apiKey", "a b"), Map.of("url", "/a?token=abc")));

        assertThat(masked).isEqualTo(Context.of(Map.of("apiKey", "<redacted>"), Map.of("url", "/a?token=<redacted>")));
    }

    /** Quadratic work on any of these would take many minutes. */
    @ParameterizedTest
    @Timeout(60)
    @ValueSource(
            strings = {
                "token=",
                "token=A ",
                "pwd=\"",
                "pwd=[",
                "pwd= ",
                "a://b:",
                "://a:b/",
                "eyJ",
                "-sk-",
                " sk-",
                "Basic ",
                "<pwd>",
                "AKIA",
                "-----BEGIN ",
                "cookie=a; ",
                ",r=1]={",
                "pwd=a,",
                " ",
                "%3A",
                "Bearer%20",
                "pwd=?)"
            })
    void scansHostileTextInOnePass(String unit) {
        String text = unit.repeat(1_000_000 / unit.length());

        assertThat(Masking.text(text + "\n\" pwd=\"\" \npassword=hunter2")).doesNotContain("hunter2");
    }
}
