<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.reflag</groupId>
    <artifactId>reflag-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>reflag-application</artifactId>
  <description>Use cases, event handlers and ports. The test-jar holds the ports' contract tests.</description>

  <properties>
    <module.name>dev.reflag.application</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.reflag</groupId>
      <artifactId>reflag-domain</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <!-- Other modules depend on this jar, so it has to exist even when tests are not compiled. -->
              <skip>false</skip>
              <archive>
                <manifestEntries>
                  <Automatic-Module-Name>${module.name}.testing</Automatic-Module-Name>
                </manifestEntries>
              </archive>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
