package dev.spindrift.testkit;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Gives each test a new {@link Studio} as a parameter, and closes it afterwards. The methods that run before and after
 * it get the same one. On a method, this overrides the size that is set on the class.
 */
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
@ExtendWith(StudioExtension.class)
public @interface WithStudio {
    /** The target's width in pixels. */
    int width() default 128;

    /** The target's height in pixels. */
    int height() default 128;
}
