package pickupbuffer.output;

import org.apache.avro.specific.SpecificData;

/**
 * Has Avro read and write our records by code made for each schema. By default it interprets the schema for every
 * record, which stood out in the profile of the two later jobs.
 */
public final class CompiledModel extends SpecificData {
    static final CompiledModel INSTANCE = new CompiledModel(CompiledModel.class.getClassLoader());

    /** Avro's Hadoop classes call this by reflection. */
    public CompiledModel(ClassLoader loader) {
        super(loader);
        setCustomCoders(true);
    }
}
