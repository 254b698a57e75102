package example.incidents;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Version;

@Entity
class Item {
    @Id
    long id;

    int stock;

    @Version
    int version;

    Item() {}

    Item(long id, int stock) {
        this.id = id;
        this.stock = stock;
    }
}
