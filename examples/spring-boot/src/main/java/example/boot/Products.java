package example.boot;

import java.util.List;
import org.springframework.data.jpa.repository.JpaRepository;

/** Spring Data writes its queries. */
interface Products extends JpaRepository<Product, Long> {
    List<Product> findByStockLessThan(int least);
}
