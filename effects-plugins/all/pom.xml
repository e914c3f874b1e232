<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.spindrift</groupId>
    <artifactId>spindrift-plugin-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>spindrift-effects</artifactId>
  <description>Brings all six effect plugins.</description>

  <dependencies>
    <dependency>
      <groupId>dev.spindrift</groupId>
      <artifactId>spindrift-shockwave</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.spindrift</groupId>
      <artifactId>spindrift-fracture</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.spindrift</groupId>
      <artifactId>spindrift-grass</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.spindrift</groupId>
      <artifactId>spindrift-ripple</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.spindrift</groupId>
      <artifactId>spindrift-surface</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.spindrift</groupId>
      <artifactId>spindrift-fog</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
