#include "core/animation/Skin.h"
#include "core/io/ImportGuesses.h"
#include "core/io/ModelLibrary.h"
#include "core/model/Rig.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Files.h"
#include "tests/support/Suites.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

#include <algorithm>

using namespace tiltyard;
using namespace tiltyard::io;

class RealModelsTest : public QObject {
    Q_OBJECT

    static constexpr const char* kayKitKnight = "kaykit/characters/Knight.glb";
    static constexpr const char* fbxKnight = "quaternius/knight/KnightCharacter.fbx";
    static constexpr const char* clipLibrary = "quaternius/ual/AnimationLibrary_Godot_Standard.gltf";

    static SharedModel real(const QString& name) { return *loadModel(test::realAsset(name).toStdString()); }
    static auto skinJoints(const Model& model) { return std::ranges::count_if(model.skeleton.joints, &Joint::inSkin); }

    static Rig guessedRig(const char* name) {
        ModelSet models;
        models.set(name, real(name));
        return {guessCharacter(*real(name), name), models};
    }

private slots:
    void initTestCase() { SKIP_WITHOUT_REAL_ASSETS(); }

    void everyModelImportsWithoutAWarningAsWhatItIs() {
        int count = 0;
        for (QDirIterator files(test::realAsset("."), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            // The folder may hold further models, of which this test knows nothing.
            static const QRegularExpression known(
                "/(kaykit/(characters|weapons|dungeon)|quaternius/(knight|weapons|ual)|catprisbrey)/");
            if (!path.contains(known) || !modelSuffixes().contains(files.fileInfo().suffix())) {
                continue;
            }
            const Result<SharedModel> model = loadModel(path.toStdString());
            QVERIFY2(model && (*model)->triangleCount() > 0 && (*model)->warnings.empty(), qPrintable(path));
            QCOMPARE((*model)->textures.size(), path.contains("/kaykit/") ? 1U : 0U);
            const bool person = path.endsWith(kayKitKnight) || path.endsWith(fbxKnight) || path.endsWith(clipLibrary);
            QCOMPARE(guessKind(**model, path.toStdString()), person                       ? ModelKind::Character
                                                             : path.contains("/dungeon/") ? ModelKind::Scenery
                                                                                          : ModelKind::Weapon);
            ++count;
        }
        QVERIFY(count >= 26);
    }

    void theKayKitKnight() {
        const SharedModel knight = real(kayKitKnight);
        QCOMPARE(knight->triangleCount(), 6952U);
        QCOMPARE(skinJoints(*knight), 41);
        COMPARE_NEAR(restSkin(*knight).size().y, 2.47, 0.005);
        QCOMPARE(knight->clips.size(), 76U);
        QCOMPARE(std::ranges::count(knight->clips, 0.0, &Clip::duration), 7);

        const Character character = guessedRig(kayKitKnight).character();
        QCOMPARE(character.scale, 0.73);
        QCOMPARE(character.sockets.right, (Socket{"handslot.r", Vec3(0), {0, 180, 0}}));
        QCOMPARE(character.sockets.left, Socket{"handslot.l"});
        QCOMPARE(character.hiddenMeshes.size(), 7U);
        QCOMPARE(character.upperBody, "spine");
        QCOMPARE(character.clips.at(2), (ClipAlias{"run", "Running_A"}));
    }

    void twinsInOtherFormatsHaveOneSize() {
        const Skin sword = restSkin(*real("kaykit/weapons/sword_1handed.gltf"));
        COMPARE_NEAR(sword.low.y, -0.37, 0.005);
        COMPARE_NEAR(sword.high.y, 1.41, 0.005);
        const std::pair<QString, QString> twins[] = {{"weapons/sword_1handed.gltf", "weapons/sword_1handed.fbx"},
                                                     {"weapons/axe_2handed.gltf", "weapons/axe_2handed.fbx"},
                                                     {"dungeon/wall.gltf.glb", "dungeon/wall.obj"}};
        for (const auto& [one, other] : twins) {
            COMPARE_NEAR(restSkin(*real("kaykit/" + one)).low, restSkin(*real("kaykit/" + other)).low, 1e-4);
            COMPARE_NEAR(restSkin(*real("kaykit/" + one)).high, restSkin(*real("kaykit/" + other)).high, 1e-4);
        }
        COMPARE_NEAR(restSkin(*real("kaykit/dungeon/floor_tile_large.gltf.glb")).size().x, 4, 0.005);
    }

    void theFbxKnight() {
        const SharedModel knight = real(fbxKnight);
        COMPARE_NEAR(restSkin(*knight).high.y, 5.58, 0.005);
        for (const Clip& clip : knight->clips) {
            COMPARE_NEAR(std::remainder(24 * clip.duration, 1), 0, 1e-4);
        }
        for (const Mesh& mesh : knight->meshes) {
            for (const Vertex& vertex : mesh.vertices) {
                COMPARE_NEAR(static_cast<double>(glm::dot(vertex.weights, glm::vec4(1))), 1, 1e-6);
            }
        }
        QCOMPARE(guessedRig(fbxKnight).character().sockets.right.joint, "Palm.R");
    }

    void theClipLibrary() {
        const Rig rig = guessedRig(clipLibrary);
        COMPARE_NEAR(restSkin(rig.model()).size().y, 1.83, 0.005);
        QCOMPARE(skinJoints(rig.model()), 53);
        QCOMPARE(rig.character().scale, 1);
        QCOMPARE(rig.character().sockets.right.joint, "DEF-hand.R");
        QCOMPARE(rig.character().clips.size(), allValues<ClipRole>().size());

        double sharpest = 0;
        const Clip* attack = rig.clip("Sword_Attack");
        for (int frame = 0; frame < 30 * attack->duration; ++frame) {
            const auto turn = [&](int at) {
                return rig.socket(std::array{Layer{attack, at / 30.0}}, Hand::Right).rotation;
            };
            sharpest =
                std::max(sharpest, 2 * std::acos(std::min(1.0, std::abs(glm::dot(turn(frame), turn(frame + 1))))));
        }
        COMPARE_NEAR(glm::degrees(sharpest), 88, 1);
        QVERIFY(rig.rootMotionOf(*rig.clip("Sword_Attack_RM")).at(9).z > 0.5);
        COMPARE_NEAR(rig.rootMotionOf(*attack).at(9), Vec3(0), 0.1);
    }

    void aGuessedSocketHoldsABladeForwardInAT() {
        for (const char* name : {kayKitKnight, fbxKnight, clipLibrary}) {
            const Rig rig = guessedRig(name);
            for (const Hand hand : {Hand::Right, Hand::Left}) {
                const Socket& socket =
                    hand == Hand::Right ? rig.character().sockets.right : rig.character().sockets.left;
                const Mat4 bound = bindMatrices(rig.model())[static_cast<std::size_t>(rig.socketJoint(hand))];
                const Transform frame = rig.joint(bound) * transformOf(socket);
                COMPARE_NEAR(frame.rotation * worldUp, {0, 0, 1}, 0.2);
                COMPARE_NEAR(frame.rotation * Vec3(-1, 0, 0), {hand == Hand::Right ? -1 : 1, 0, 0}, 0.2);
            }
        }
    }

    void weaponsOnTopOfEachOtherAreToldApart() {
        const SharedModel pile = real("catprisbrey/templateweapons.glb");
        QCOMPARE(separatePartsOf(*pile), (std::vector<std::string>{"Shield", "Sword", "Ax", "Torch"}));
        QVERIFY(guessWeapon(*pile, "pile.glb", "Shield").shield);
        QVERIFY(restSkin(*pile, {"Sword", {}}).triangles.size() < pile->triangleCount() / 2);
    }
};

TILTYARD_TEST(RealModelsTest)
#include "RealModelsTest.moc"
