<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.spindrift</groupId>
    <artifactId>spindrift-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>spindrift-plugin-parent</artifactId>
  <packaging>pom</packaging>
  <description>What the effect plugins share: each depends on api alone.</description>

  <modules>
    <module>shockwave</module>
    <module>fracture</module>
    <module>grass</module>
    <module>ripple</module>
    <module>surface</module>
    <module>fog</module>
    <module>all</module>
  </modules>

  <dependencies>
    <dependency>
      <groupId>dev.spindrift</groupId>
      <artifactId>spindrift-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.spindrift</groupId>
      <artifactId>spindrift-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
