package io.skein.it.frameworks;

import io.skein.SkeinDataSource;
import java.lang.reflect.Method;
import java.sql.SQLException;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs each test with a new database, on a platform thread and, if the JDK has them, on a virtual one. */
@ParameterizedClass
@MethodSource("io.skein.it.frameworks.Threads#available")
abstract class OnEachKindOfThread {
    final SkeinDataSource source = new SkeinDataSource();

    @Parameter
    Threads threads;

    @RegisterExtension
    final InvocationInterceptor onThread = new InvocationInterceptor() {
        @Override
        public void interceptTestMethod(
                Invocation<Void> test, ReflectiveInvocationContext<Method> method, ExtensionContext context)
                throws Throwable {
            Throwable failure = threads.start(() -> failureOf(test)).get(2, TimeUnit.MINUTES);
            if (failure != null) {
                throw failure;
            }
        }
    };

    @AfterEach
    void closeDatabase() throws SQLException {
        source.close();
    }

    private static Throwable failureOf(InvocationInterceptor.Invocation<Void> test) {
        try {
            test.proceed();
            return null;
        } catch (Throwable failure) {
            return failure;
        }
    }
}
