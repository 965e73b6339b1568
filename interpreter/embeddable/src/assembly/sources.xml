<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>sources</id>
  <formats>
    <format>jar</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <fileSets>
    <fileSet>
      <directory>../src/main/java/dev</directory>
      <outputDirectory>dev</outputDirectory>
    </fileSet>
    <fileSet>
      <directory>../src/main/resources/dev</directory>
      <outputDirectory>dev</outputDirectory>
    </fileSet>
    <fileSet>
      <directory>../../grammar/src/main/java/dev</directory>
      <outputDirectory>dev</outputDirectory>
    </fileSet>
    <fileSet>
      <directory>../../grammar/src/main/antlr4/dev</directory>
      <outputDirectory>dev</outputDirectory>
    </fileSet>
  </fileSets>
</assembly>
