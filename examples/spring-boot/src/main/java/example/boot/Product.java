package example.boot;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;

/** An entity, whose table Hibernate creates. */
@Entity
public class Product {
    @Id
    @GeneratedValue
    private Long id;

    private String name;
    private int stock;

    protected Product() {}

    Product(String name, int stock) {
        this.name = name;
        this.stock = stock;
    }

    @Override
    public String toString() {
        return name + ": " + stock;
    }
}
