<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>com.example</groupId>
  <artifactId>portal</artifactId>
  <version>1.0.0</version>
  <description>Another service that embeds Reflag. It knows only the installed artifacts.</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencyManagement>
    <dependencies>
      <!-- Reflag's artifacts, and the versions of the libraries that they share. -->
      <dependency>
        <groupId>dev.reflag</groupId>
        <artifactId>reflag-parent</artifactId>
        <version>0.1.0</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>dev.reflag</groupId>
      <artifactId>reflag-application</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.reflag</groupId>
      <artifactId>reflag-adapters-postgres</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.reflag</groupId>
      <artifactId>reflag-adapters-elasticsearch</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.reflag</groupId>
      <artifactId>reflag-adapters-messaging</artifactId>
    </dependency>
    <!-- The ports' contract tests and fakes. A test-jar brings no dependencies, so JUnit and AssertJ follow. -->
    <dependency>
      <groupId>dev.reflag</groupId>
      <artifactId>reflag-application</artifactId>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- A real PostgreSQL and a real Elasticsearch for the tests. -->
    <dependency>
      <groupId>dev.reflag</groupId>
      <artifactId>reflag-local-engines</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.reflag</groupId>
      <artifactId>reflag-local-engines</artifactId>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.1</version>
      </plugin>
    </plugins>
  </build>
</project>
