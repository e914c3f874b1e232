<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.spindrift</groupId>
    <artifactId>spindrift-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>spindrift-testkit</artifactId>
  <description>Support for testing effects on real pixels.</description>

  <dependencies>
    <dependency>
      <groupId>dev.spindrift</groupId>
      <artifactId>spindrift-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.spindrift</groupId>
      <artifactId>spindrift-headless</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl</artifactId>
      <classifier>${lwjgl.natives}</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-opengl</artifactId>
      <classifier>${lwjgl.natives}</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-stb</artifactId>
      <classifier>${lwjgl.natives}</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-glfw</artifactId>
      <classifier>${lwjgl.natives}</classifier>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <!-- The tests tagged "baseline" run again on Mesa held to OpenGL 3.3. Other drivers ignore the variables. -->
          <execution>
            <id>baseline</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <groups>baseline</groups>
              <reportNameSuffix>baseline</reportNameSuffix>
              <environmentVariables>
                <MESA_GL_VERSION_OVERRIDE>3.3</MESA_GL_VERSION_OVERRIDE>
                <MESA_GLSL_VERSION_OVERRIDE>330</MESA_GLSL_VERSION_OVERRIDE>
                <MESA_EXTENSION_OVERRIDE>-GL_ARB_compute_shader -GL_ARB_shader_storage_buffer_object -GL_ARB_buffer_storage -GL_ARB_clip_control -GL_ARB_draw_buffers_blend -GL_ARB_gpu_shader5 -GL_ARB_direct_state_access -GL_ARB_texture_storage -GL_ARB_shading_language_420pack</MESA_EXTENSION_OVERRIDE>
              </environmentVariables>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
