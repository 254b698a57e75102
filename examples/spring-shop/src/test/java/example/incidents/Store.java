package example.incidents;

import dev.odbg.testing.Await;
import jakarta.persistence.EntityManager;
import java.lang.management.ManagementFactory;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** A service with three faults, which requests to {@code /plant} set off. */
@SpringBootApplication
@RestController
public class Store {
    static final int ITEMS = 1000;
    static final int QUEUED_BUYERS = 6;
    static final int CONNECTIONS = 2;

    private static final Logger LOG = LoggerFactory.getLogger(Store.class);
    private static final Duration LONGER_THAN_SLOW = Duration.ofMillis(1300);

    static final class PriceList {}

    private final PriceList prices = new PriceList();
    private final Map<Long, Item> cache = new ConcurrentHashMap<>();
    private final CountDownLatch exportsMayEnd = new CountDownLatch(1);
    private final DataSource pool;
    private final EntityManager entities;
    private final TransactionTemplate transactions;

    Store(DataSource pool, EntityManager entities, TransactionTemplate transactions) {
        this.pool = pool;
        this.entities = entities;
        this.transactions = transactions;
    }

    public static void main(String[] arguments) {
        SpringApplication.run(Store.class, arguments);
    }

    @GetMapping("/price/{id}")
    long price(@PathVariable long id) {
        LOG.debug("looking up the price of item {}", id);
        synchronized (prices) {
            return 100 * id;
        }
    }

    @GetMapping("/stock/{id}")
    int stock(@PathVariable long id) {
        LOG.debug("counting item {}", id);
        return transactions.execute(status -> entities.find(Item.class, id).stock);
    }

    @GetMapping("/buy/{id}")
    int buy(@PathVariable long id) {
        Item item = cache.get(id);
        LOG.debug("item {} comes from the cache, at version {}", id, item.version);
        item.stock--;
        return transactions.execute(status -> entities.merge(item).stock);
    }

    /** Fills the cache, and then changes one item behind its back. */
    @GetMapping("/plant/stale")
    void plantStaleItem() {
        JdbcTemplate database = new JdbcTemplate(pool);
        database.update("insert into item (id, stock, version) select x, 10, 0 from system_range(1, ?)", ITEMS);
        for (long id = 1; id <= ITEMS; id++) {
            cache.put(id, new Item(id, 10));
        }
        database.update("update item set stock = 0, version = 1 where id = 777");
    }

    /** Returns once a batch job has the lock, which it keeps until the buyers have queued for a while. */
    @GetMapping("/plant/lock")
    void plantLock() throws InterruptedException {
        CountDownLatch locked = new CountDownLatch(1);
        start("nightly-repricing", () -> {
            synchronized (prices) {
                locked.countDown();
                Await.until("the buyers to queue", () -> queued() == QUEUED_BUYERS);
                Thread.sleep(LONGER_THAN_SLOW.toMillis());
            }
        });
        locked.await();
    }

    /** Returns once exports have all the connections. */
    @GetMapping("/plant/pool")
    void plantExports() throws SQLException {
        for (int i = 0; i < CONNECTIONS; i++) {
            Connection connection = pool.getConnection();
            start("export-" + i, () -> {
                try (connection) {
                    exportsMayEnd.await();
                }
            });
        }
    }

    @GetMapping("/plant/end")
    void endExports() {
        exportsMayEnd.countDown();
    }

    private static long queued() {
        return Arrays.stream(ManagementFactory.getThreadMXBean().dumpAllThreads(false, false, 0))
                .filter(thread -> "nightly-repricing".equals(thread.getLockOwnerName())
                        && thread.getLockName().contains("PriceList"))
                .count();
    }

    private interface Job {
        void run() throws Exception;
    }

    private static void start(String name, Job job) {
        new Thread(
                        () -> {
                            try {
                                job.run();
                            } catch (Exception e) {
                                throw new IllegalStateException(e);
                            }
                        },
                        name)
                .start();
    }
}
