package example.boot;

import java.util.List;
import org.springframework.boot.CommandLineRunner;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;

/** Nothing here knows of Skein. Only application.properties does. */
@SpringBootApplication
public class Shop {
    public static void main(String[] arguments) {
        SpringApplication.run(Shop.class, arguments).close();
    }

    @Bean
    CommandLineRunner listScarceProducts(Products products) {
        return arguments -> {
            products.saveAll(List.of(new Product("needle", 40), new Product("thread", 2)));
            products.findByStockLessThan(5).forEach(System.out::println);
        };
    }
}
