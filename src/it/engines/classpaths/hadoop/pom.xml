<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>pickupbuffer.it</groupId>
    <artifactId>engines</artifactId>
    <version>1</version>
    <relativePath>../..</relativePath>
  </parent>

  <artifactId>hadoop</artifactId>
  <packaging>pom</packaging>
  <description>What a Hadoop release gives to the hadoop command and to a job's containers.</description>

  <modules>
    <module>3.3.6</module>
    <module>3.4.3</module>
    <module>3.5.0</module>
  </modules>

  <properties>
    <hadoop.version>3.4.3</hadoop.version>
  </properties>

  <!-- The versions that the release itself ships, not those that Maven would pick among its libraries' wishes. -->
  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.apache.hadoop</groupId>
        <artifactId>hadoop-project</artifactId>
        <version>${hadoop.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-common</artifactId>
      <version>${hadoop.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-hdfs-client</artifactId>
      <version>${hadoop.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-mapreduce-client-app</artifactId>
      <version>${hadoop.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-mapreduce-client-jobclient</artifactId>
      <version>${hadoop.version}</version>
    </dependency>
  </dependencies>
</project>
