package example.shop;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;

@Entity
class Product {
    @Id
    long id;

    String name = "";
    int centsPerPack;
    int packSize;
}
