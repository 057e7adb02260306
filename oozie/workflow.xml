<?xml version="1.0" encoding="UTF-8"?>
<!-- Staging, the steps of `run` with one action each, then Hive. Every action is safe to repeat. -->
<workflow-app xmlns="uri:oozie:workflow:1.0" name="pickup-buffer-${asOf}">
  <!-- job.properties describes these. The coordinator gives asOf, and scripts/deploy gives settingsFile. -->
  <parameters>
    <property><name>asOf</name></property>
    <property><name>settingsFile</name></property>
    <property><name>nameNode</name></property>
    <property><name>resourceManager</name></property>
    <property><name>queue</name><value>default</value></property>
    <property><name>hiveUrl</name><value></value></property>
    <property><name>hiveDatabase</name><value>pickup_buffer</value></property>
    <property><name>hivePrincipal</name><value></value></property>
    <property><name>stageSource</name><value></value></property>
    <property><name>stageFolder</name><value></value></property>
    <property><name>stageTimes</name><value></value></property>
    <property><name>otherNameNodes</name><value></value></property>
    <property><name>metastoreUri</name><value></value></property>
    <property><name>metastorePrincipal</name><value></value></property>
    <property><name>email</name><value></value></property>
  </parameters>

  <global>
    <resource-manager>${resourceManager}</resource-manager>
    <name-node>${nameNode}</name-node>
    <launcher><queue>${queue}</queue></launcher>
    <configuration>
      <property><name>mapreduce.job.queuename</name><value>${queue}</value></property>
      <!-- A launcher has no Kerberos ticket, only the tokens that Oozie fetched from these. -->
      <property>
        <name>mapreduce.job.hdfs-servers</name>
        <value>${nameNode}${empty wf:conf('otherNameNodes') ? '' : ','}${wf:conf('otherNameNodes')}</value>
      </property>
      <property>
        <name>oozie.pickup-buffer.message-file</name>
        <value>${empty wf:conf('email') ? '' : concat(concat(nameNode, '/user/'), concat(wf:user(), concat('/pickup-buffer-', concat(wf:id(), '.txt'))))}</value>
      </property>
    </configuration>
  </global>

  <credentials>
    <credential name="hive" type="hive2">
      <property><name>hive2.jdbc.url</name><value>${hiveUrl}</value></property>
      <property><name>hive2.server.principal</name><value>${hivePrincipal}</value></property>
    </credential>
    <credential name="metastore" type="hcat">
      <property><name>hive.metastore.uris</name><value>${wf:conf('metastoreUri')}</value></property>
      <property><name>hive.metastore.kerberos.principal</name><value>${wf:conf('metastorePrincipal')}</value></property>
      <property><name>hive.metastore.sasl.enabled</name><value>true</value></property>
    </credential>
  </credentials>

  <start to="staging-configured"/>

  <decision name="staging-configured">
    <switch>
      <case to="stage">${not empty wf:conf('stageSource')}</case>
      <default to="prepare"/>
    </switch>
  </decision>

  <action name="stage" cred="hive">
    <hive2 xmlns="uri:oozie:hive2-action:1.0">
      <configuration>
        <property><name>oozie.credentials.skip</name><value>${empty wf:conf('hivePrincipal')}</value></property>
      </configuration>
      <jdbc-url>${hiveUrl}</jdbc-url>
      <script>stage-orders.hql</script>
      <param>source=${stageSource}</param>
      <param>staging=${stageFolder}</param>
      <param>times=${stageTimes}</param>
    </hive2>
    <ok to="prepare"/><error to="email-configured"/>
  </action>

  <!-- Stores the settings under a new run id, which is all that the later steps need. -->
  <action name="prepare">
    <java>
      <main-class>pickupbuffer.cli.OozieMain</main-class>
      <arg>step</arg><arg>prepare</arg><arg>--config=${settingsFile}</arg><arg>--as-of=${asOf}</arg>
      <capture-output/>
    </java>
    <ok to="plan"/><error to="email-configured"/>
  </action>

  <!-- The only step that asks the metastore. -->
  <action name="plan" cred="metastore">
    <java>
      <configuration>
        <property><name>oozie.credentials.skip</name><value>${empty wf:conf('metastorePrincipal')}</value></property>
        <property><name>hive.metastore.uris</name><value>${wf:conf('metastoreUri')}</value></property>
      </configuration>
      <main-class>pickupbuffer.cli.OozieMain</main-class>
      <arg>step</arg><arg>plan</arg><arg>--config=${settingsFile}</arg><arg>--run=${wf:actionData('prepare')['run']}</arg>
    </java>
    <ok to="orders"/><error to="email-configured"/>
  </action>

  <action name="orders">
    <java>
      <main-class>pickupbuffer.cli.OozieMain</main-class>
      <arg>step</arg><arg>orders</arg><arg>--config=${settingsFile}</arg><arg>--run=${wf:actionData('prepare')['run']}</arg>
    </java>
    <ok to="durations"/><error to="email-configured"/>
  </action>

  <action name="durations">
    <java>
      <main-class>pickupbuffer.cli.OozieMain</main-class>
      <arg>step</arg><arg>durations</arg><arg>--config=${settingsFile}</arg><arg>--run=${wf:actionData('prepare')['run']}</arg>
    </java>
    <ok to="eligibility"/><error to="email-configured"/>
  </action>

  <action name="eligibility">
    <java>
      <main-class>pickupbuffer.cli.OozieMain</main-class>
      <arg>step</arg><arg>eligibility</arg><arg>--config=${settingsFile}</arg><arg>--run=${wf:actionData('prepare')['run']}</arg>
    </java>
    <ok to="buffers"/><error to="email-configured"/>
  </action>

  <action name="buffers">
    <java>
      <main-class>pickupbuffer.cli.OozieMain</main-class>
      <arg>step</arg><arg>buffers</arg><arg>--config=${settingsFile}</arg><arg>--run=${wf:actionData('prepare')['run']}</arg>
    </java>
    <ok to="check"/><error to="email-configured"/>
  </action>

  <action name="check">
    <java>
      <main-class>pickupbuffer.cli.OozieMain</main-class>
      <arg>step</arg><arg>check</arg><arg>--config=${settingsFile}</arg><arg>--run=${wf:actionData('prepare')['run']}</arg>
    </java>
    <ok to="publish"/><error to="email-configured"/>
  </action>

  <action name="publish">
    <java>
      <main-class>pickupbuffer.cli.OozieMain</main-class>
      <arg>step</arg><arg>publish</arg><arg>--config=${settingsFile}</arg><arg>--run=${wf:actionData('prepare')['run']}</arg>
    </java>
    <ok to="clean"/><error to="email-configured"/>
  </action>

  <!-- It comes before add-date, which drops the partitions of the folders that it removes: on Tez, a partition whose folder
       is gone fails a query. The date is published by now, so Hive gets it even if this fails. -->
  <action name="clean">
    <java>
      <main-class>pickupbuffer.cli.OozieMain</main-class>
      <arg>step</arg><arg>clean</arg><arg>--config=${settingsFile}</arg><arg>--run=${wf:actionData('prepare')['run']}</arg>
    </java>
    <ok to="hive-configured"/><error to="hive-configured"/>
  </action>

  <decision name="hive-configured">
    <switch>
      <case to="add-date">${not empty wf:conf('hiveUrl')}</case>
      <default to="was-cleaned"/>
    </switch>
  </decision>

  <action name="add-date" cred="hive">
    <hive2 xmlns="uri:oozie:hive2-action:1.0">
      <configuration>
        <!-- Only a server with Kerberos gives out tokens. -->
        <property><name>oozie.credentials.skip</name><value>${empty wf:conf('hivePrincipal')}</value></property>
      </configuration>
      <jdbc-url>${hiveUrl}</jdbc-url>
      <script>add-date.hql</script>
      <param>database=${hiveDatabase}</param>
      <param>as_of=${wf:actionData('prepare')['as_of']}</param>
    </hive2>
    <ok to="was-cleaned"/><error to="email-configured"/>
  </action>

  <decision name="was-cleaned">
    <switch>
      <case to="email-configured">${wf:lastErrorNode() eq 'clean'}</case>
      <default to="done"/>
    </switch>
  </decision>

  <!-- Oozie keeps 500 characters of a message. A step leaves all of its own in a file, which is attached. -->
  <decision name="email-configured">
    <switch>
      <case to="failed">${empty wf:conf('email')}</case>
      <case to="email-with-message">${fs:exists(concat(concat(nameNode, '/user/'), concat(wf:user(), concat('/pickup-buffer-', concat(wf:id(), '.txt')))))}</case>
      <default to="email"/>
    </switch>
  </decision>

  <action name="email-with-message">
    <email xmlns="uri:oozie:email-action:0.2">
      <to>${email}</to>
      <subject>pickup-buffer: ${asOf} failed in ${wf:lastErrorNode()}</subject>
      <body>${wf:errorMessage(wf:lastErrorNode())}

The whole message is attached. The workflow is ${wf:id()}.</body>
      <attachment>${nameNode}/user/${wf:user()}/pickup-buffer-${wf:id()}.txt</attachment>
    </email>
    <ok to="remove-message"/><error to="remove-message"/>
  </action>

  <action name="remove-message">
    <fs><delete path="${nameNode}/user/${wf:user()}/pickup-buffer-${wf:id()}.txt"/></fs>
    <ok to="failed"/><error to="failed"/>
  </action>

  <action name="email">
    <email xmlns="uri:oozie:email-action:0.2">
      <to>${email}</to>
      <subject>pickup-buffer: ${asOf} failed in ${wf:lastErrorNode()}</subject>
      <body>${wf:errorMessage(wf:lastErrorNode())}

The workflow is ${wf:id()}.</body>
    </email>
    <ok to="failed"/><error to="failed"/>
  </action>

  <kill name="failed">
    <message>${wf:lastErrorNode()} failed: ${wf:errorMessage(wf:lastErrorNode())}</message>
  </kill>

  <end name="done"/>
</workflow-app>
