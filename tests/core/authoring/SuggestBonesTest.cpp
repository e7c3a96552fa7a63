#include "core/authoring/bones/SuggestBones.h"

#include "core/authoring/bones/Coverage.h"
#include "core/geometry/Random.h"
#include "core/io/ModelLibrary.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Files.h"
#include "tests/support/Suites.h"
#include "tests/support/SyntheticWeapons.h"

#include <QTest>

#include <set>

using namespace tiltyard;
using namespace tiltyard::authoring;
using namespace tiltyard::test;

class SuggestBonesTest : public QObject {
    Q_OBJECT

    /// Suggests bones for the mesh at a seeded position, rotation and scale, and transforms them back. Seed 0 is the
    /// identity.
    static Weapon suggestAtRandomTransform(TriangleMesh mesh, std::uint64_t seed, std::optional<int> count = {}) {
        Random random(seed);
        const auto any = [&](double reach) {
            return Vec3{random.between(-reach, reach), random.between(-reach, reach), random.between(-reach, reach)};
        };
        const Transform transform = seed == 0 ? Transform{} : Transform{any(5), rotationFromDegrees(any(180))};
        const double unit = std::array{1.0, 100.0, 0.01}[seed % 3];
        for (Vec3& vertex : mesh.vertices) {
            vertex = transform * vertex * unit;
        }
        Weapon weapon;
        setBones(weapon, suggestBones(WeaponMesh(mesh), count));
        for (Bone& bone : weapon.bones) {
            bone.position = transform.inverse() * (bone.position / unit);
        }
        return weapon;
    }

private slots:
    void everyKindIsFoundWhicheverWayItPoints() {
        const std::uint64_t seeds = qEnvironmentVariableIsSet("TILTYARD_TEST_FULL") ? 200 : 6;
        QStringList faults;
        for (const SyntheticWeapon& kind : syntheticWeapons()) {
            const WeaponMesh upright(kind.mesh);
            for (std::uint64_t seed = 0; seed < seeds; ++seed) {
                const Weapon weapon = suggestAtRandomTransform(kind.mesh, seed);
                const QString label = QString("%1, seed %2: ").arg(kind.name.c_str()).arg(seed);
                if (weapon.bones.size() < kind.bones || weapon.bones.size() > kind.bones + (kind.curved ? 2 : 0)) {
                    faults << label + QString("%1 bones").arg(weapon.bones.size());
                }
                for (const Bone& bone : weapon.bones) {
                    if (bone.position.y < kind.strikesFrom || upright.distanceTo(bone.position) > 0.01) {
                        faults << label + "a bone at " + toDisplayString(bone.position);
                    }
                }
                for (const Vec3& landmark : kind.landmarks) {
                    if (distanceToTraces(landmark, traceSegments(weapon)) > 0.035 * upright.size) {
                        faults << label + "no trace near " + toDisplayString(landmark) + ", from a first bone at " +
                                      toDisplayString(weapon.bones[0].position);
                    }
                }
            }
        }
        QVERIFY2(faults.empty(), qPrintable(faults.join('\n')));
    }

    void aPoleWeaponStrikesWithItsHeadWhereverItIsGripped() {
        const std::size_t stride = qEnvironmentVariableIsSet("TILTYARD_TEST_FULL") ? 1 : 4;
        const std::vector<SyntheticWeapon> kinds = syntheticPoleWeapons();
        QStringList faults;
        for (std::size_t i = 0; i < kinds.size(); i += stride) {
            const SyntheticWeapon& kind = kinds[i];
            const Weapon weapon = suggestAtRandomTransform(kind.mesh, i + 1);
            const double lowest =
                std::ranges::min(weapon.bones, {}, [](const Bone& bone) { return bone.position.y; }).position.y;
            if (lowest < kind.strikesFrom || distanceToTraces(kind.landmarks[0], traceSegments(weapon)) > 0.08) {
                faults << QString("%1: bones from %2").arg(kind.name.c_str()).arg(lowest);
            }
        }
        QVERIFY2(faults.empty(), qPrintable(faults.join('\n')));
    }

    void everyCountGivesThatManyBonesAllInTraces() {
        for (const SyntheticWeapon& kind : syntheticWeapons()) {
            const WeaponMesh mesh(kind.mesh);
            for (const int count : {2, 3, 4, 5, 6, 7, 9, 12, maxSuggestedBones}) {
                const BonePattern pattern = suggestBones(mesh, count);
                std::set<std::string> names;
                std::set<std::string> used;
                std::set<std::array<double, 3>> places;
                for (const Bone& bone : pattern.bones) {
                    names.insert(bone.name);
                    places.insert({bone.position.x, bone.position.y, bone.position.z});
                }
                for (const Trace& trace : pattern.traces) {
                    used.insert({trace.from, trace.to});
                }
                QVERIFY2(std::ssize(names) == count && std::ssize(places) == count && used == names,
                         qPrintable(QString("%1 with %2").arg(kind.name.c_str()).arg(count)));
            }
        }
    }

    void flippingTheGripStrikesWithTheOtherEnd() {
        const BonePattern pattern = suggestBones(WeaponMesh(syntheticWeaponMesh("spear")), 2, {.flipGrip = true});
        COMPARE_NEAR(pattern.bones[1].position, Vec3(0), 0.01);
        QVERIFY(pattern.bones[0].position.y < 1.7);
    }

    void paintDecidesWhatStrikes() {
        const Weapon halfBlunt{.strikingPart = {{{0, 0.3, 0}, 0.3, false}}};
        const BonePattern pattern = suggestBones(WeaponMesh(syntheticWeaponMesh("sword")), 2, halfBlunt);
        COMPARE_NEAR(pattern.bones[0].position, Vec3(0, 0.6, 0), 0.01);
        COMPARE_NEAR(pattern.bones[1].position, Vec3(0, 1, 0), 0.005);
    }

    void degenerateMeshesGiveNothingOrFiniteBones() {
        QVERIFY(suggestBones(WeaponMesh(TriangleMesh{})).bones.empty());
        QVERIFY(suggestBones(WeaponMesh({{{0, 0, 0}, {0, 1, 0}, {0, 2, 0}}, {{0, 1, 2}}})).bones.empty());
        QVERIFY(suggestBones(WeaponMesh({{{0, 0, 0}, {NAN, 1, 0}, {1, 2, 0}}, {{0, 1, 2}}})).bones.empty());
        Random random(7);
        for (int trial = 0; trial < 40; ++trial) {
            TriangleMesh soup;
            const Vec3 spread{std::pow(10, random.between(-5, 2)), 1, trial % 2 == 0 ? 0 : random.unit()};
            for (std::uint32_t i = 0; i < 3 + 3 * static_cast<std::uint32_t>(trial % 5); i += 3) {
                for (int corner = 0; corner < 3; ++corner) {
                    soup.vertices.push_back(Vec3{random.unit(), random.unit(), random.unit()} * spread);
                }
                soup.triangles.push_back({i, i + 1, i + 2});
            }
            const int count = 2 + trial % 9;
            const BonePattern pattern = suggestBones(WeaponMesh(soup), count);
            QCOMPARE(std::ssize(pattern.bones), count);
            for (const Bone& bone : pattern.bones) {
                QVERIFY(glm::length(bone.position) < 200);
            }
        }
    }

    /// Heights were read from the models: where the blade or head begins, and how high a bone must reach.
    void realWeaponsGetBonesOnTheirBladesAndHeads_data() {
        QTest::addColumn<double>("from");
        QTest::addColumn<double>("upTo");
        QTest::newRow("kaykit/weapons/sword_1handed.gltf") << 0.3 << 0.99;
        QTest::newRow("kaykit/weapons/sword_2handed.gltf") << 0.3 << 0.99;
        QTest::newRow("kaykit/weapons/dagger.gltf") << 0.35 << 0.99;
        QTest::newRow("kaykit/weapons/axe_1handed.gltf") << 0.4 << 0.93;
        QTest::newRow("kaykit/weapons/axe_2handed.fbx") << 0.5 << 0.95;
        QTest::newRow("kaykit/weapons/staff.gltf") << 0.7 << 0.93;
        QTest::newRow("quaternius/knight/Sword.fbx") << 0.25 << 0.99;
        QTest::newRow("quaternius/knight/Club.fbx") << 0.55 << 0.99;
        QTest::newRow("quaternius/weapons/Axe.fbx") << 0.5 << 0.97;
        QTest::newRow("quaternius/weapons/Hammer_Small.fbx") << 0.68 << 0.95;
        QTest::newRow("quaternius/weapons/Spear.fbx") << 0.75 << 0.99;
        QTest::newRow("quaternius/weapons/Scythe.fbx") << 0.75 << 0.85;
    }

    void realWeaponsGetBonesOnTheirBladesAndHeads() {
        SKIP_WITHOUT_REAL_ASSETS();
        QFETCH(double, from);
        QFETCH(double, upTo);
        const auto model = io::loadModel(realAsset(QTest::currentDataTag()).toStdString());
        QVERIFY(model);
        const WeaponMesh mesh = weaponMesh(**model);
        const Bounds bounds = mesh.tree.bounds();
        for (std::uint64_t seed = 0; seed < (qEnvironmentVariableIsSet("TILTYARD_TEST_FULL") ? 100U : 3U); ++seed) {
            Bounds bones;
            for (const Bone& bone : suggestAtRandomTransform(mesh.tree.mesh(), seed).bones) {
                bones.include((bone.position - bounds.low) / bounds.size());
                QVERIFY(mesh.distanceTo(bone.position) < 0.005 * mesh.size);
            }
            QVERIFY2(bones.low.y > from && bones.high.y > upTo,
                     qPrintable(QString("seed %1: %2 to %3").arg(seed).arg(bones.low.y).arg(bones.high.y)));
        }
    }
};

TILTYARD_TEST(SuggestBonesTest)
#include "SuggestBonesTest.moc"
