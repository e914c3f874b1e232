package dev.spindrift.testkit;

import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.platform.commons.support.AnnotationSupport;

/** Carries out {@link WithStudio}. */
final class StudioExtension implements ParameterResolver, AfterEachCallback {
    private static final ExtensionContext.Namespace OURS = ExtensionContext.Namespace.create(StudioExtension.class);

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == Studio.class;
    }

    @Override
    public Studio resolveParameter(ParameterContext parameter, ExtensionContext context) {
        if (context.getTestMethod().isEmpty()) {
            throw new ParameterResolutionException(
                    "a Studio lasts for one test; ask for it in the test or in a @BeforeEach method");
        }
        WithStudio size = nearest(context);
        return context.getStore(OURS)
                .getOrComputeIfAbsent(Studio.class, key -> new Studio(size.width(), size.height()), Studio.class);
    }

    private static WithStudio nearest(ExtensionContext context) {
        return AnnotationSupport.findAnnotation(context.getElement(), WithStudio.class)
                .orElseGet(() -> nearest(context.getParent().orElseThrow()));
    }

    @Override
    public void afterEach(ExtensionContext context) {
        Studio studio = context.getStore(OURS).remove(Studio.class, Studio.class);
        if (studio != null) {
            studio.close();
        }
    }
}
