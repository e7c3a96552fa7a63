#include "core/model/Project.h"
#include "core/model/ValueRef.h"
#include "tests/support/Suites.h"

#include <QTest>

#include <set>

using namespace tiltyard;

class FieldsTest : public QObject {
    Q_OBJECT

    static void collectRecords(const Type& type, std::set<const Type*>& records) {
        if (type.element != nullptr) {
            collectRecords(*type.element, records);
        }
        if (type.kind == Kind::Record) {
            records.insert(&type);
        }
        for (const Field& field : type.fields) {
            collectRecords(*field.type, records);
        }
    }

    /// Gives every list one element and every optional a value, all the way down.
    static void fill(const ValueRef& ref) {
        if (ref.kind() == Kind::List || ref.kind() == Kind::Optional) {
            fill(ref.asConst().count() == 0 ? ref.append() : ref.at(0));
        } else if (ref.kind() == Kind::Record) {
            for (const Field& field : ref.type().fields) {
                fill(ref.member(field));
            }
        }
    }

private slots:
    void everyFieldHasItsOwnKeyALabelAndHelp() {
        std::set<const Type*> records;
        collectRecords(Project::type(), records);
        QVERIFY(records.size() > 30);
        for (const Type* record : records) {
            for (const Field& field : record->fields) {
                const std::string label = std::string(record->name).append(".").append(field.key);
                QVERIFY2(record->find(field.key) == &field, label.c_str());
                QVERIFY2(!field.label.empty() && std::string_view(field.help.source).ends_with('.'), label.c_str());
            }
        }
    }

    void noTwoFieldsShareAMemberAndEveryDefaultIsInRange() {
        Project project;
        fill(ValueRef(project));
        int numbers = 0;
        walk(ConstValueRef(project), [&](const ConstValueRef& value, const Path& path) {
            if (value.kind() != Kind::Record) {
                return true;
            }
            std::set<const void*> members;
            for (const Field& field : value.type().fields) {
                const ConstValueRef initial = value.defaultOf(field);
                const bool inRange = initial.kind() != Kind::Number || field.range.contains(initial.number());
                numbers += initial.kind() == Kind::Number ? 1 : 0;
                if (!inRange || !members.insert(initial.address()).second) {
                    QTest::qFail((path / field.key).text().c_str(), __FILE__, __LINE__);
                }
            }
            return true;
        });
        QVERIFY(numbers > 80);
    }

    void aPathReachesThroughOptionalsAndOneOfs() {
        Project project;
        project.volumes.add({.name = "bell", .shape = CylinderShape{2, 3}});
        project.attacks.add({.name = "cut", .windows = std::vector<HitWindow>{{0.3, 0.5}}});
        const Path shape = Path("volumes") / 0 / "shape";
        QCOMPARE(ConstValueRef(project).find(shape / "cylinder" / "height")->number(), 3.0);
        QVERIFY(!ConstValueRef(project).find(shape / "box"));
        QVERIFY(!ConstValueRef(project).find(Path("volumes") / 1));
        QVERIFY(!ConstValueRef(project).find(Path("volumes") / "name"));

        ValueRef(project).find(Path("attacks") / 0 / "windows" / 0 / "TO")->number() = 0.75;
        QCOMPARE(project.attacks[0].windows->front().to, 0.75);
        ValueRef(project).find(shape)->select(0);
        ValueRef(project).find(shape / "box")->vector3() = {1, 2, 3};
        QVERIFY(project.volumes[0].shape == Shape(BoxShape{{1, 2, 3}}));
    }

    void anEditLeavesCopiesAloneAndSharesTheRest() {
        Project before;
        before.solids = {{.name = "floor"}, {.name = "wall"}};
        Project after = before;
        ValueRef(after).find(Path("solids") / 1 / "position")->vector3().x = 4;
        QCOMPARE(before.solids[1].position.x, 0.0);
        QCOMPARE(after.solids[1].position.x, 4.0);
        QCOMPARE(&after.solids[0], &before.solids[0]);
    }

    void spellingOutGivesTheValueInEffect() {
        Project project;
        project.defaultVolume.groundFriction = 3;
        Volume lake{.name = "lake", .water = true};
        ValueRef(lake).makeExplicit(*Volume::type().find("fluidFriction"), project);
        ValueRef(lake).makeExplicit(*Volume::type().find("groundFriction"), project);
        ValueRef(lake).makeExplicit(*Volume::type().find("locationName"), project);
        QCOMPARE(lake.fluidFriction, 2.4);
        QCOMPARE(lake.groundFriction, 3.0);
        QCOMPARE(lake.locationName, "under water");
    }
};

TILTYARD_TEST(FieldsTest)
#include "FieldsTest.moc"
