package pickupbuffer;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.properties.HasOwner;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.TimeZone;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the table of packages in docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("pickupbuffer");

    @ParameterizedTest
    @CsvSource({
        "rules,    ''",
        "common,   rules avro",
        "input,    rules avro common",
        "output,   rules avro common",
        "serving,  rules avro common input output",
        "jobs,     rules avro common input output serving",
        "pipeline, rules avro common input output serving jobs",
        "analysis, rules avro common input output serving pipeline"
    })
    void aPackageUsesOnlyThoseBelowIt(String name, String allowed) {
        String[] packages = Arrays.stream((name + " " + allowed).trim().split(" "))
                .map(each -> "pickupbuffer." + each + "..")
                .toArray(String[]::new);
        DescribedPredicate<JavaClass> permitted = JavaClass.Predicates.resideOutsideOfPackage("pickupbuffer..")
                .or(JavaClass.Predicates.resideInAnyPackage(packages));

        classes()
                .that()
                .resideInAPackage(packages[0])
                .should()
                .onlyDependOnClassesThat(permitted)
                .check(PRODUCT);
    }

    @Test
    void theRulesNeedOnlyTheJdk() {
        classes()
                .that()
                .resideInAPackage("pickupbuffer.rules")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("pickupbuffer.rules", "java..")
                .check(PRODUCT);
    }

    @Test
    void noJobUsesAnother() {
        slices().matching("pickupbuffer.jobs.(*)")
                .should()
                .notDependOnEachOther()
                .check(PRODUCT);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("pickupbuffer.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void noResultDependsOnTheZoneRulesOfTheJdk() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(TimeZone.class, ZonedDateTime.class)
                .orShould()
                .callMethodWhere(JavaCall.Predicates.target(
                        HasOwner.Predicates.With.owner(JavaClass.Predicates.type(ZoneId.class))))
                .check(PRODUCT);
    }
}
