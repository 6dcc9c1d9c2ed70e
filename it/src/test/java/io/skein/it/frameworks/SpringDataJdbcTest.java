package io.skein.it.frameworks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.boot.autoconfigure.AutoConfigurationPackage;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.data.jdbc.autoconfigure.DataJdbcRepositoriesAutoConfiguration;
import org.springframework.boot.jdbc.autoconfigure.DataSourceAutoConfiguration;
import org.springframework.boot.jdbc.autoconfigure.DataSourceTransactionManagerAutoConfiguration;
import org.springframework.boot.jdbc.autoconfigure.JdbcTemplateAutoConfiguration;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.ComponentScan.Filter;
import org.springframework.context.annotation.FilterType;
import org.springframework.dao.OptimisticLockingFailureException;
import org.springframework.data.annotation.Id;
import org.springframework.data.annotation.Version;
import org.springframework.data.jdbc.repository.config.EnableJdbcRepositories;
import org.springframework.data.relational.core.sql.LockMode;
import org.springframework.data.relational.repository.Lock;
import org.springframework.data.repository.ListCrudRepository;

class SpringDataJdbcTest extends OnBothEngines {
    record Basket(@Id Long id, @Version Integer version, String label, List<String> tags, List<Line> lines) {}

    record Line(String item, int amount) {}

    interface Baskets extends ListCrudRepository<Basket, Long> {
        @Lock(LockMode.PESSIMISTIC_WRITE)
        List<Basket> findByLabelStartingWith(String start);
    }

    @AutoConfigurationPackage
    @ImportAutoConfiguration({
        DataSourceAutoConfiguration.class,
        JdbcTemplateAutoConfiguration.class,
        DataSourceTransactionManagerAutoConfiguration.class,
        DataJdbcRepositoriesAutoConfiguration.class
    })
    @EnableJdbcRepositories(
            considerNestedRepositories = true,
            includeFilters = @Filter(type = FilterType.ASSIGNABLE_TYPE, classes = Baskets.class))
    static class Application {}

    @Test
    void savesFindsAndDeletesAnAggregate() throws SQLException {
        execute("""
                CREATE TABLE basket (id bigserial PRIMARY KEY, version int, label text, tags text[]);
                CREATE TABLE line (basket bigint REFERENCES basket, basket_key int, item text, amount int)""");
        try (ConfigurableApplicationContext context = boot(Application.class)) {
            Baskets baskets = context.getBean(Baskets.class);
            Basket saved = baskets.save(new Basket(
                    null, null, "weekly", List.of("a", "b"), List.of(new Line("pen", 2), new Line("ink", 1))));
            assertEquals(List.of(saved), baskets.findByLabelStartingWith("week"));

            baskets.save(new Basket(saved.id, saved.version, "monthly", List.of(), List.of(new Line("pad", 3))));
            assertEquals(List.of("pad"), list("SELECT item FROM line"));
            assertThrows(OptimisticLockingFailureException.class, () -> baskets.save(saved));

            baskets.deleteById(saved.id);
            assertEquals(0, baskets.count());
        }
    }
}
