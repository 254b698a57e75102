package example.shop;

import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Service
class Shipping {
    private static final Logger LOG = LoggerFactory.getLogger(Shipping.class);

    @Async
    CompletableFuture<Integer> centsFor(long product, int packSize) {
        LOG.debug("shipping product {} in packs of {}", product, packSize);
        return CompletableFuture.completedFuture(300 + 10 * packSize);
    }
}
