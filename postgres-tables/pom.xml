<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.reflag</groupId>
    <artifactId>reflag-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <!--
    jOOQ's plugin resolves its module's test dependencies. Those of adapters-postgres include other modules' test
    classes, which "mvn compile" does not build, so the plugin runs here. Add no dependency on another module.
  -->
  <artifactId>reflag-postgres-tables</artifactId>
  <description>The classes that jOOQ generates from the migrations of reflag-adapters-postgres.</description>

  <properties>
    <module.name>dev.reflag.postgres.tables</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.jooq</groupId>
      <artifactId>jooq</artifactId>
    </dependency>
    <!-- jOOQ carries these annotations, and the compiler warns without them. -->
    <dependency>
      <groupId>jakarta.xml.bind</groupId>
      <artifactId>jakarta.xml.bind-api</artifactId>
      <version>${jaxb.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Reads the migrations, so the build needs no database. -->
      <plugin>
        <groupId>org.jooq</groupId>
        <artifactId>jooq-codegen-maven</artifactId>
        <version>${jooq.version}</version>
        <dependencies>
          <dependency>
            <groupId>org.jooq</groupId>
            <artifactId>jooq-meta-extensions</artifactId>
            <version>${jooq.version}</version>
          </dependency>
        </dependencies>
        <executions>
          <execution>
            <goals>
              <goal>generate</goal>
            </goals>
          </execution>
        </executions>
        <configuration>
          <logging>WARN</logging>
          <generator>
            <database>
              <name>org.jooq.meta.extensions.ddl.DDLDatabase</name>
              <properties>
                <property>
                  <key>scripts</key>
                  <value>${maven.multiModuleProjectDirectory}/adapters-postgres/src/main/**/*.sql</value>
                </property>
                <property>
                  <key>sort</key>
                  <value>flyway</value>
                </property>
                <property>
                  <key>defaultNameCase</key>
                  <value>lower</value>
                </property>
                <property>
                  <key>parseIgnoreComments</key>
                  <value>true</value>
                </property>
              </properties>
              <forcedTypes>
                <forcedType>
                  <name>INSTANT</name>
                  <includeTypes>(?i:timestamp.*zone.*)</includeTypes>
                </forcedType>
              </forcedTypes>
            </database>
            <generate>
              <implicitJoinPathsToOne>false</implicitJoinPathsToOne>
              <implicitJoinPathsToMany>false</implicitJoinPathsToMany>
              <javadoc>false</javadoc>
            </generate>
            <target>
              <packageName>dev.reflag.postgres.internal.schema</packageName>
            </target>
          </generator>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
