<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>client</id>
  <formats>
    <format>tar.gz</format>
  </formats>
  <files>
    <file>
      <source>${project.basedir}/src/dist/bin/reflag</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>${project.build.directory}/${project.build.finalName}-standalone.jar</source>
      <outputDirectory>lib</outputDirectory>
      <destName>reflag-client.jar</destName>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>${project.basedir}/../LICENSE</source>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>${project.basedir}/src/dist/NOTICE</source>
      <fileMode>0644</fileMode>
    </file>
  </files>
</assembly>
