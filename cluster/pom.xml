<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>knights</groupId>
    <artifactId>knights-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>knights-cluster</artifactId>
  <name>Knights on Spark</name>
  <description>The frontier method's stages as Spark shuffles, and the jar for spark-submit.</description>

  <dependencies>
    <dependency>
      <groupId>knights</groupId>
      <artifactId>knights-cli</artifactId>
      <version>${project.version}</version>
      <exclusions>
        <!-- A count draws no PDF, and PDFBox's logging would come before Spark's. -->
        <exclusion>
          <groupId>de.rototor.pdfbox</groupId>
          <artifactId>graphics2d</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-core_2.13</artifactId>
      <version>4.3.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- Enough of a SPARK_HOME for a driver, a master and workers. -->
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>compile</includeScope>
              <excludeGroupIds>knights,it.unimi.dsi,org.jfree,org.apache.xmlgraphics,me.tongfei</excludeGroupIds>
              <outputDirectory>${project.build.directory}/spark/jars</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/knights-cluster.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <!-- A Spark installation has its own releases of these, and they come first. -->
              <relocations>
                <relocation>
                  <pattern>com.fasterxml.jackson</pattern>
                  <shadedPattern>knights.shaded.jackson</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.apache.commons.cli</pattern>
                  <shadedPattern>knights.shaded.cli</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.jline</pattern>
                  <shadedPattern>knights.shaded.jline</shadedPattern>
                </relocation>
              </relocations>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/versions/**</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/DEPENDENCIES</exclude>
                    <exclude>META-INF/LICENSE</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>knights.cluster.Submit</mainClass>
                  <manifestEntries>
                    <Implementation-Version>${project.version}</Implementation-Version>
                  </manifestEntries>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/NOTICE</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <resource>META-INF/knights/NOTICE</resource>
                  <file>${project.basedir}/../dist/src/NOTICE</file>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <resource>META-INF/knights/licenses/LGPL-2.1.txt</resource>
                  <file>${project.basedir}/../dist/src/licenses/LGPL-2.1.txt</file>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <!-- These tests need the jars. -->
            <id>default-test</id>
            <phase>integration-test</phase>
            <configuration>
              <argLine>-Dlog4j2.configurationFile=classpath:knights/cluster/silent.properties --add-opens=java.base/java.nio=ALL-UNNAMED --add-opens=java.base/sun.nio.ch=ALL-UNNAMED --add-opens=java.base/java.lang.invoke=ALL-UNNAMED --add-opens=java.base/java.util=ALL-UNNAMED</argLine>
              <environmentVariables>
                <SPARK_LOCAL_IP>127.0.0.1</SPARK_LOCAL_IP>
              </environmentVariables>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
