package pickupbuffer.input.plan;

import java.io.IOException;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.metastore.HiveMetaStoreClient;
import org.apache.hadoop.hive.metastore.api.GetTableRequest;
import org.apache.hadoop.hive.metastore.api.NoSuchObjectException;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.metastore.conf.MetastoreConf;
import org.apache.hadoop.hive.metastore.conf.MetastoreConf.ConfVars;
import org.apache.hadoop.hive.metastore.utils.MetaStoreUtils;
import org.apache.thrift.TException;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.text.Quoting;

/** Asks Hive's metastore where a table's rows are. Hive's client sees to Kerberos, tokens, TLS and failing over. */
final class Metastore {
    private Metastore() {}

    static HiveTable describe(TableName name, Configuration conf) throws IOException {
        Configuration hive = configuration(conf);
        String address = MetastoreConf.getVar(hive, ConfVars.THRIFT_URIS);
        if (address.trim().isEmpty()) {
            throw new WrongSettingException("No metastore is known for " + name
                    + ". Set HIVE_CONF_DIR to the folder of hive-site.xml, or give"
                    + " -D hive.metastore.uris=thrift://HOST:9083.");
        }
        try (HiveMetaStoreClient client = new HiveMetaStoreClient(hive, null, false)) {
            GetTableRequest request = new GetTableRequest(name.database, name.table);
            request.setCatName(MetaStoreUtils.getDefaultCatalog(hive));
            Table table = client.getTable(request);
            HiveTable described = new HiveTable(name, table);

            if (described.hasPartitions()) {
                // Of the client's calls for partitions, this is the one that a Hive 3 server has too.
                client.listPartitionSpecs(request.getCatName(), name.database, name.table, -1)
                        .getPartitionIterator()
                        .forEachRemaining(described.partitions::add);
            }
            return described;
        } catch (NoSuchObjectException missing) {
            throw new UnusableInputException(
                    "The metastore at " + Quoting.printable(address) + " has no table " + name + ". Check the name.",
                    missing);
        } catch (TException failure) {
            throw new IOException(
                    "The metastore at " + Quoting.printable(address) + " did not describe " + name + ": "
                            + StringUtils.substringBefore(failure.getMessage(), "\n"),
                    failure);
        }
    }

    /** That of hive-site.xml, under the user's own settings. */
    private static Configuration configuration(Configuration given) {
        Configuration hive = MetastoreConf.newMetastoreConf(new Configuration(given));
        hive.setClassLoader(Metastore.class.getClassLoader());
        given.getValByRegex("^(hive\\.)?metastore\\.(?!uris)").forEach(hive::set);
        if (StringUtils.isNotBlank(given.get(ConfVars.THRIFT_URIS.getHiveName()))) {
            MetastoreConf.setVar(hive, ConfVars.THRIFT_URIS, given.get(ConfVars.THRIFT_URIS.getHiveName()));
        }
        // A site's hook only hides names from listings, and its class is among HiveServer2's.
        hive.unset(ConfVars.FILTER_HOOK.getHiveName());
        hive.unset(ConfVars.FILTER_HOOK.getVarname());
        return hive;
    }
}
