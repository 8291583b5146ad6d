<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.reflag</groupId>
    <artifactId>reflag-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>reflag-adapters-git</artifactId>
  <description>Reads repositories through the installed git.</description>

  <properties>
    <module.name>dev.reflag.git</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.reflag</groupId>
      <artifactId>reflag-application</artifactId>
    </dependency>
  </dependencies>
</project>
