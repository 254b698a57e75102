package dev.odbg.credentials;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioEventLoopGroup;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.logging.LoggingHandler;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletResponse;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.catalina.startup.Tomcat;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.impl.classic.BasicHttpClientResponseHandler;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.io.entity.StringEntity;
import org.eclipse.jetty.http.HttpCookie;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.util.Callback;
import org.hibernate.cfg.Configuration;
import org.slf4j.bridge.SLF4JBridgeHandler;
import org.springframework.web.bind.annotation.CookieValue;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.context.support.AnnotationConfigWebApplicationContext;
import org.springframework.web.servlet.DispatcherServlet;
import org.springframework.web.servlet.config.annotation.EnableWebMvc;

/** A program that sends marked values through real libraries, on the loopback address. */
public final class Traffic {
    static final String BEARER = "Qz7Xk2Vw9Jq4Zr8Kx3Wv";
    static final String COOKIE = "Yj5Hq8Zx2Kv7Qw4Xz9Jk";
    static final String NEW_COOKIE = "Bq2Wz6Xj9Vk3Zq7Hx5Yw";
    static final String QUERY = "Vx4Qj7Wk9Zy2Xq6Kz8Hw";
    static final String FORM = "Kw8Zj3Qx6Yv9Hz2Wq5Xk";
    static final String JDBC = "Xv6Jz9Kq3Wy7Qk5Zw2Hj";
    static final String COLUMN = "Zk9Wx5Hv2Qy8Jw6Vq3Xj";
    static final List<String> MARKS = List.of(BEARER, COOKIE, NEW_COOKIE, QUERY, FORM, JDBC, COLUMN);

    private static final String LOOPBACK = InetAddress.getLoopbackAddress().getHostAddress();

    private Traffic() {}

    public static void main(String[] args) throws Exception {
        SLF4JBridgeHandler.removeHandlersForRootLogger();
        SLF4JBridgeHandler.install();
        Logger.getLogger("").setLevel(Level.ALL);
        jetty();
        tomcat();
        netty();
        database();
    }

    /** First with a cookie of its own, then without, and then with the one that it was given. */
    private static void send(int port) throws Exception {
        try (var client = HttpClients.createDefault()) {
            for (int i = 0; i < 3; i++) {
                var post = new HttpPost("http://" + LOOPBACK + ":" + port + "/login?page=1&access_token=" + QUERY);
                post.addHeader("Authorization", "Bearer " + BEARER);
                if (i == 0) {
                    post.addHeader("Cookie", "theme=dark; sid=" + COOKIE);
                }
                post.setEntity(new StringEntity(
                        "user=ann&password=" + FORM, ContentType.APPLICATION_FORM_URLENCODED.withCharset(UTF_8)));
                client.execute(post, new BasicHttpClientResponseHandler());
            }
        }
    }

    private static void jetty() throws Exception {
        Server server = new Server(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        server.setHandler(new Handler.Abstract() {
            @Override
            public boolean handle(Request request, Response response, Callback done) throws Exception {
                String user = Request.getParameters(request).getValue("user");
                Response.addCookie(response, HttpCookie.from("sid", NEW_COOKIE));
                Content.Sink.write(
                        response, true, user + Request.getCookies(request).size(), done);
                return true;
            }
        });
        server.start();
        try {
            send(server.getURI().getPort());
        } finally {
            server.stop();
        }
    }

    private static void tomcat() throws Exception {
        Tomcat tomcat = new Tomcat();
        tomcat.setBaseDir(Path.of("tomcat").toAbsolutePath().toString());
        tomcat.setPort(0);
        tomcat.getConnector().setProperty("address", LOOPBACK);
        var spring = new AnnotationConfigWebApplicationContext();
        spring.register(Login.class);
        var context = tomcat.addContext("", null);
        Tomcat.addServlet(context, "mvc", new DispatcherServlet(spring)).setLoadOnStartup(1);
        context.addServletMappingDecoded("/", "mvc");
        tomcat.start();
        try {
            send(tomcat.getConnector().getLocalPort());
        } finally {
            tomcat.stop();
            tomcat.destroy();
        }
    }

    private static void netty() throws Exception {
        var threads = new NioEventLoopGroup(1);
        try {
            Channel server = new ServerBootstrap()
                    .group(threads)
                    .channel(NioServerSocketChannel.class)
                    .childHandler(new ChannelInitializer<>() {
                        @Override
                        protected void initChannel(Channel channel) {
                            channel.pipeline()
                                    .addLast(
                                            new LoggingHandler(),
                                            new HttpServerCodec(),
                                            new HttpObjectAggregator(4096),
                                            new Answer());
                        }
                    })
                    .bind(LOOPBACK, 0)
                    .sync()
                    .channel();
            send(((InetSocketAddress) server.localAddress()).getPort());
        } finally {
            threads.shutdownGracefully(0, 5, TimeUnit.SECONDS).sync();
        }
    }

    private static void database() {
        HikariConfig pool = new HikariConfig();
        pool.setJdbcUrl("jdbc:h2:mem:shop;USER=sa;PASSWORD=" + JDBC);
        pool.setPassword(JDBC);
        pool.setMaximumPoolSize(2);
        try (var source = new HikariDataSource(pool)) {
            var hibernate = new Configuration().addAnnotatedClass(Account.class);
            hibernate.getProperties().put("hibernate.connection.datasource", source);
            hibernate.setProperty("hibernate.hbm2ddl.auto", "create");
            try (var sessions = hibernate.buildSessionFactory()) {
                sessions.inTransaction(session -> {
                    Account account = new Account();
                    account.note = COLUMN;
                    session.persist(account);
                });
                sessions.inTransaction(session -> session.createQuery("from Account where note = :note", Account.class)
                        .setParameter("note", COLUMN)
                        .getSingleResult()
                        .note += "!");
                sessions.inTransaction(session -> session.remove(session.find(Account.class, 1L)));
            }
        }
    }

    @Entity(name = "Account")
    public static class Account {
        @Id
        long id = 1;

        String note;
    }

    @EnableWebMvc
    @RestController
    public static class Login {
        @PostMapping("/login")
        public String login(
                @RequestHeader("Authorization") String authorization,
                @CookieValue(name = "sid", required = false) String sid,
                @RequestParam("access_token") String token,
                @RequestParam("password") String password,
                HttpServletResponse response) {
            response.addCookie(new Cookie("sid", NEW_COOKIE));
            return "welcome";
        }
    }

    /** Passes each request on as well, so that Netty logs it as one that nobody took. */
    private static final class Answer extends SimpleChannelInboundHandler<FullHttpRequest> {
        @Override
        @SuppressWarnings("FutureReturnValueIgnored")
        protected void channelRead0(ChannelHandlerContext context, FullHttpRequest request) {
            context.fireChannelRead(request.retain());
            var response = new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.OK);
            response.headers().set("Content-Length", 0).set("Set-Cookie", "sid=" + NEW_COOKIE);
            context.writeAndFlush(response);
        }
    }
}
