<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.reflag</groupId>
    <artifactId>reflag-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>reflag-benchmark</artifactId>
  <description>Times the service against the reference algorithm and the engines' own limit. Nothing ships it.</description>

  <properties>
    <module.name>dev.reflag.benchmark</module.name>
    <reflag.wholeService>true</reflag.wholeService>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.reflag</groupId>
      <artifactId>reflag-bootstrap</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.reflag</groupId>
      <artifactId>reflag-test-forges</artifactId>
    </dependency>
    <!-- The driver carries these annotations, and the compiler warns without them. -->
    <dependency>
      <groupId>org.checkerframework</groupId>
      <artifactId>checker-qual</artifactId>
      <version>3.55.1</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
