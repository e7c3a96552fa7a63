#include "core/animation/Pose.h"
#include "core/animation/Skin.h"
#include "tests/core/exchange/Consumers.h"
#include "tests/core/exchange/ExportFixtures.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

#include <QJsonArray>

using namespace tiltyard;
using namespace tiltyard::test;

class LevelGlbTest : public QObject {
    Q_OBJECT

    std::optional<TempExport> exported_;

private slots:
    void initTestCase() { exported_.emplace(ExportFormat::Gltf, levelProject()); }

    void everyThingIsANodeInItsPlace() {
        const SharedModel level = *io::loadModel(exported_->path("level/level.glb").toStdString());
        const auto positionOf = [&](const char* node, double time) {
            const Layer layers[] = {{level->findClip("lift"), time}};
            return modelTransform(level->skeleton, layers, level->skeleton.find(node)).position;
        };
        COMPARE_NEAR(positionOf("you", 0), {1, 0, 2}, 1e-6);
        COMPARE_NEAR(positionOf("guard_route1_2", 0), {4, 0, 3}, 1e-6);
        COMPARE_NEAR(positionOf("deck", 0), {23, 1, 0}, 1e-4);
        COMPARE_NEAR(positionOf("deck", 2), {20, 3, -3}, 1e-4);
        COMPARE_NEAR(positionOf("cabin", 3), {20 + 3 / std::sqrt(2.0), 3, -3 / std::sqrt(2.0)}, 1e-3);
        COMPARE_NEAR(restSkin(*level, {"ledge"}).high, {-18, 3, 20.5}, 1e-5);
        const Skin post = restSkin(**io::loadModel("builtin:dummy"));
        COMPARE_NEAR(restSkin(*level, {"post.2"}).high, Vec3(8, 0, 5) + post.high * 2.0, 1e-5);
        COMPARE_NEAR(restSkin(**io::loadModel(exported_->path("kit/post.glb").toStdString())).high, post.high, 1e-5);
    }

    void piecesShareAMeshAndNodesCarryTheirValues() {
        std::map<QString, QJsonValue> nodes;
        for (const QJsonValue node : jsonOfGlb(exported_->bytes("level/level.glb"))["nodes"].toArray()) {
            nodes[node["name"].toString()] = node;
        }
        QCOMPARE(nodes["post 1"]["mesh"].toInt(-1), nodes["post.2"]["mesh"].toInt(-2));
        QCOMPARE(nodes["you"]["extras"]["type"].toString(), "playerStart");
        QCOMPARE(nodes["ground"]["extras"]["surface"].toString(), "dirt");
        QCOMPARE(nodes["moat"]["extras"]["fluidFriction"].toDouble(), 2.4);
        QCOMPARE(nodes["hall"]["extras"]["shape"]["mesh"]["faces"].toArray().size(), 8);
    }

    void theKhronosValidatorFindsNoError() {
        SKIP_WITHOUT_NODE_PACKAGE("gltf-validator");
        QCOMPARE(validatorErrors(exported_->folder.path()), "");
    }
};

TILTYARD_TEST(LevelGlbTest)
#include "LevelGlbTest.moc"
