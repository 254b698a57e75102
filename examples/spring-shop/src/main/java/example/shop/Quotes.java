package example.shop;

import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

@RestController
class Quotes {
    record Quote(String name, int centsEach, int centsForShipping) {}

    private final Products products;
    private final Shipping shipping;

    Quotes(Products products, Shipping shipping) {
        this.products = products;
        this.shipping = shipping;
    }

    @GetMapping("/products/{id}")
    Quote quote(@PathVariable long id) {
        Product product = products.findById(id).orElseThrow(() -> new ResponseStatusException(HttpStatus.NOT_FOUND));
        int centsForShipping = shipping.centsFor(id, product.packSize).join();
        return new Quote(product.name, product.centsPerPack / product.packSize, centsForShipping);
    }
}
