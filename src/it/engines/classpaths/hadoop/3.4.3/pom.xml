<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>pickupbuffer.it</groupId>
    <artifactId>hadoop</artifactId>
    <version>1</version>
  </parent>

  <artifactId>hadoop-3.4.3</artifactId>
  <packaging>pom</packaging>

  <properties>
    <hadoop.version>3.4.3</hadoop.version>
  </properties>
</project>
