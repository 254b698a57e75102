package dev.odbg.spring;

import dev.odbg.Scope;
import dev.odbg.bridge.BridgedLogger;
import dev.odbg.bridge.FrameworkScopes;
import java.lang.reflect.Field;
import java.util.function.Consumer;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.core.task.SimpleAsyncTaskExecutor;
import org.springframework.core.task.TaskDecorator;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;

/**
 * Has Spring's executors run each task in its submitter's scope. This is no {@link TaskDecorator} bean, since Boot 3 uses
 * neither when it finds two.
 */
final class ExecutorScopes implements BeanPostProcessor {
    @Override
    public Object postProcessBeforeInitialization(Object bean, String name) {
        if (bean instanceof ThreadPoolTaskExecutor pool) {
            decorate(pool, ThreadPoolTaskExecutor.class, pool::setTaskDecorator);
        } else if (bean instanceof SimpleAsyncTaskExecutor simple) {
            decorate(simple, SimpleAsyncTaskExecutor.class, simple::setTaskDecorator);
        }
        return bean;
    }

    private static void decorate(Object executor, Class<?> type, Consumer<TaskDecorator> setter) {
        try {
            // There is no getter.
            Field field = type.getDeclaredField("taskDecorator");
            field.setAccessible(true);
            TaskDecorator own = (TaskDecorator) field.get(executor);
            setter.accept(task -> carry(own == null ? task : own.decorate(task)));
        } catch (ReflectiveOperationException | RuntimeException e) {
            BridgedLogger.warn("scopes do not follow the tasks of a " + type.getSimpleName() + ", because of " + e);
        }
    }

    /** A queue that sorts its tasks would refuse a wrapped one. */
    private static Runnable carry(Runnable task) {
        Scope scope = FrameworkScopes.current();
        return scope == null || task instanceof Comparable ? task : scope.wrap(task);
    }
}
