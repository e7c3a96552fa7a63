#include "core/animation/Skin.h"
#include "core/codec/ModelCodec.h"
#include "core/io/import/TrackBaking.h"
#include "tests/core/io/models/SampleFiles.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

#include <QRandomGenerator>
#include <QTest>

#include <glm/ext/matrix_transform.hpp>

#include <bit>
#include <cmath>

using namespace tiltyard;
using namespace tiltyard::test;

namespace {

QString fbxProperty(const QString& name, const Vec3& value) {
    return QString("P: \"%1\", \"Vector3D\", \"Vector\", \"A\",%2,%3,%4\n")
        .arg(name)
        .arg(value.x)
        .arg(value.y)
        .arg(value.z);
}

QString fbxChoice(const QString& name, int value) {
    return QString("P: \"%1\", \"enum\", \"\", \"\",%2\n").arg(name).arg(value);
}

/// The chain `root`, `hand`, `tip` in metres, and a clip of 1 s. Their ids are 1, 2 and 3.
struct FbxRig {
    static constexpr int linear = 0x104;
    static constexpr int held = 0x2;
    static constexpr int eased = 0x408;
    static constexpr int automatic = 0x108;

    QString root;
    QString hand;
    QString tip = fbxProperty("Lcl Translation", {0, 0, 1});
    QString objects;
    QString links;
    int layer = 11;
    int lastId = 100;

    /// Two keys on each of `axes`, at 0 s and 1 s.
    void addKeys(int node, const QString& property, const QString& axes, const Vec3& from, const Vec3& to,
                 int flags = linear, const QString& tangents = "0,0,218434821,0") {
        const int curves = ++lastId;
        objects += QString("AnimationCurveNode: %1, \"AnimCurveNode::C\", \"\" {\n}\n").arg(curves);
        links += QString("C: \"OO\",%1,%2\nC: \"OP\",%1,%3, \"%4\"\n").arg(curves).arg(layer).arg(node).arg(property);
        for (const QChar axis : axes) {
            const int i = axis.toLatin1() - 'X';
            objects += QString(R"(AnimationCurve: %1, "AnimCurve::", "" {
                KeyTime: *2 { a: 0,46186158000 }
                KeyValueFloat: *2 { a: %2,%3 }
                KeyAttrFlags: *1 { a: %4 }
                KeyAttrDataFloat: *4 { a: %5 }
                KeyAttrRefCount: *1 { a: 2 }
                }
                )")
                           .arg(++lastId)
                           .arg(from[i])
                           .arg(to[i])
                           .arg(flags)
                           .arg(tangents);
            links += QString("C: \"OP\",%1,%2, \"d|%3\"\n").arg(lastId).arg(curves).arg(axis);
        }
    }

    void addQuarterTurn(int flags = linear, const QString& tangents = "0,0,218434821,0") {
        addKeys(2, "Lcl Rotation", "Y", Vec3(0), Vec3(90), flags, tangents);
    }

    QByteArray text() const {
        return QString(R"(; FBX 7.4.0 project file
            FBXHeaderExtension: { FBXVersion: 7400 }
            GlobalSettings: { Properties70: { P: "UnitScaleFactor", "double", "Number", "",100 } }
            Objects: {
            Model: 1, "Model::root", "LimbNode" { Properties70: { %1 } }
            Model: 2, "Model::hand", "LimbNode" { Properties70: { %2 } }
            Model: 3, "Model::tip", "LimbNode" { Properties70: { %3 } }
            AnimationStack: 10, "AnimStack::swing", "" { Properties70: { P: "LocalStop", "KTime", "Time", "",46186158000 } }
            AnimationLayer: 11, "AnimLayer::base", "" {
            }
            %4}
            Connections: {
            C: "OO",1,0
            C: "OO",2,1
            C: "OO",3,2
            C: "OO",11,10
            %5}
            )")
            .arg(root, hand, tip, objects, links)
            .toUtf8();
    }
};

Mat4 eulerMatrix(const Vec3& degrees, int order = 0) {
    const Mat4 x = glm::rotate(Mat4(1), glm::radians(degrees.x), Vec3(1, 0, 0));
    const Mat4 y = glm::rotate(Mat4(1), glm::radians(degrees.y), Vec3(0, 1, 0));
    const Mat4 z = glm::rotate(Mat4(1), glm::radians(degrees.z), Vec3(0, 0, 1));
    return std::array{z * y * x, y * z * x, x * z * y, z * x * y, y * x * z, x * y * z}.at(
        static_cast<std::size_t>(order));
}

/// The product that Autodesk's manual gives.
Mat4 fbxProduct(const QMap<QString, Vec3>& parts, int order) {
    const auto move = [&](const char* name) { return glm::translate(Mat4(1), parts[name]); };
    return move("Lcl Translation") * move("RotationOffset") * move("RotationPivot") *
           eulerMatrix(parts["PreRotation"]) * eulerMatrix(parts["Lcl Rotation"], order) *
           glm::inverse(eulerMatrix(parts["PostRotation"])) * glm::inverse(move("RotationPivot")) *
           move("ScalingOffset") * move("ScalingPivot") * glm::scale(Mat4(1), parts.value("Lcl Scaling", Vec3(1))) *
           glm::inverse(move("ScalingPivot"));
}

Vec3 turnedTip(double degrees) {
    return {std::sin(glm::radians(degrees)), 0, std::cos(glm::radians(degrees))};
}

} // namespace

class ImportFbxTest : public QObject {
    Q_OBJECT

    ImportFolder folder_;

    Model imported(const FbxRig& rig) const { return folder_.imported("rig.fbx", rig.text()); }

private slots:
    void anyTransformStackMovesAsItsProductSays() {
        QRandomGenerator random(7);
        const auto anyValue = [&](const QString& part) {
            const Vec3 unit =
                Vec3{random.bounded(-100, 100), random.bounded(-100, 100), random.bounded(-100, 100)} / 100.0;
            return part.endsWith("Rotation") ? 200.0 * unit : part == "Lcl Scaling" ? 1.0 + unit / 2.0 : unit;
        };
        for (int trial = 0; trial < 60; ++trial) {
            const int order = trial % 6;
            FbxRig rig{.hand = fbxChoice("RotationOrder", order) + fbxChoice("RotationActive", 1),
                       .tip = fbxProperty("Lcl Translation", {0.3, 0.5, 1})};
            QMap<QString, Vec3> rest;
            QMap<QString, Vec3> last;
            for (const QString& part :
                 QStringList{"Lcl Translation", "RotationOffset", "RotationPivot", "PreRotation", "Lcl Rotation",
                             "PostRotation", "ScalingOffset", "ScalingPivot", "Lcl Scaling"}) {
                if (part != "Lcl Rotation" && random.bounded(3) == 0) {
                    continue;
                }
                last[part] = rest[part] = anyValue(part);
                rig.hand += fbxProperty(part, rest[part]);
                if (part == "Lcl Rotation" || random.bounded(3) == 0) {
                    const QString axes = QString("XYZ").mid(random.bounded(3), random.bounded(1, 4));
                    const Vec3 goal = anyValue(part);
                    for (const QChar axis : axes) {
                        last[part][axis.toLatin1() - 'X'] = goal[axis.toLatin1() - 'X'];
                    }
                    rig.addKeys(2, part, axes, rest[part], goal);
                }
            }
            const Model model = imported(rig);
            QCOMPARE(warningsOf(model), "");
            for (const double time : {-1.0, 0.0, 0.13, 0.5, 0.77, 1.0}) {
                QMap<QString, Vec3> now;
                for (const QString& part : rest.keys()) {
                    now[part] = glm::mix(rest[part], last[part], std::max(time, 0.0));
                }
                COMPARE_NEAR(jointPosition(model, "tip", time),
                             Vec3(fbxProduct(now, order) * glm::dvec4(0.3, 0.5, 1, 1)), 2e-3);
            }
        }
    }

    void aRotationSpaceThatIsNotActiveDoesNothing() {
        FbxRig rig{.hand = fbxChoice("RotationActive", 0) + fbxProperty("PreRotation", {40, 0, 0})};
        rig.addQuarterTurn();
        COMPARE_NEAR(jointPosition(imported(rig), "tip", 0.5), turnedTip(45), 1e-4);
    }

    void keysFollowTheirCurves_data() {
        QTest::addColumn<int>("flags");
        QTest::addColumn<QString>("tangents");
        QTest::addColumn<double>("time");
        QTest::addColumn<double>("degrees");
        const QString flat = "0,0,218434821,0";
        QTest::newRow("eased") << FbxRig::eased << flat << 0.25 << 90 * (3 / 16.0 - 2 / 64.0);
        QTest::newRow("sloped") << FbxRig::eased << QString("%1,0,218434821,0").arg(std::bit_cast<int>(-80.0F)) << 0.5
                                << 45 - 80 / 8.0;
        // Handles that reach the whole way and no way put the curve's middle at 7/8 of the time.
        QTest::newRow("weighted") << (FbxRig::eased | 0x3000000) << "0,0,9999,0" << 0.875 << 45.0;
        QTest::newRow("held") << FbxRig::held << flat << 0.999 << 0.0;
        QTest::newRow("held to its end") << FbxRig::held << flat << 1.0 << 90.0;
        QTest::newRow("next held") << (FbxRig::held | 0x100) << flat << 0.001 << 90.0;
    }

    void keysFollowTheirCurves() {
        QFETCH(int, flags);
        QFETCH(QString, tangents);
        QFETCH(double, time);
        QFETCH(double, degrees);
        FbxRig rig;
        rig.addQuarterTurn(flags, tangents);
        const Model model = imported(rig);
        QCOMPARE(warningsOf(model), "");
        COMPARE_NEAR(jointPosition(model, "tip", time), turnedTip(degrees), 1e-3);
    }

    void twoKeysMayBeWholeTurnsApart() {
        FbxRig rig;
        rig.addKeys(2, "Lcl Rotation", "Y", Vec3(0), Vec3(720));
        COMPARE_NEAR(jointPosition(imported(rig), "tip", 0.125), turnedTip(90), 1e-3);
    }

    void timesWithNoNumberBetweenThemAreNotDivided() {
        // From 2^52 on, a double holds only whole numbers.
        constexpr double start = 0x1p52;
        const auto poseAt = [](double time) { return JointPose{.position = {time - start, 0, 0}}; };
        QCOMPARE(io::bakeTrack(poseAt, {}, start, start + 1).position.times, (std::vector<double>{0, 1}));
    }

    void aCompensatedScaleMovesAJointAndDoesNotStretchIt() {
        FbxRig rig{fbxProperty("Lcl Scaling", Vec3(2)),
                   fbxProperty("Lcl Translation", {0, 1, 0}) + fbxChoice("InheritType", 2)};
        rig.addKeys(1, "Lcl Scaling", "XYZ", Vec3(2), Vec3(4));
        rig.addQuarterTurn();
        const Model model = imported(rig);
        QCOMPARE(warningsOf(model), "");
        COMPARE_NEAR(jointPosition(model, "tip"), {0, 2, 1}, 1e-6);
        COMPARE_NEAR(jointPosition(model, "tip", 0.5), Vec3(0, 3, 0) + turnedTip(45), 1e-3);
    }

    void aScaleInheritedAlongAJointsOwnAxesTurnsWithIt() {
        const FbxRig rig{fbxProperty("Lcl Scaling", {1, 1, 3}),
                         fbxProperty("Lcl Rotation", {0, 90, 0}) + fbxChoice("InheritType", 0)};
        COMPARE_NEAR(jointPosition(imported(rig), "tip"), {3, 0, 0}, 1e-6);
    }

    void aGeometricTransformMovesTheMeshAndNotTheChildren() {
        const QString geometric = fbxProperty("GeometricTranslation", {5, 0, 0}) +
                                  fbxProperty("GeometricScaling", {1, 2, 1}) +
                                  fbxProperty("GeometricRotation", {0, 0, 90});
        const Model model = folder_.imported(
            "a.fbx", fbxText({}).replace(R"(P: "RotationActive")", geometric.toUtf8() + R"(P: "RotationActive")"));
        COMPARE_NEAR(restSkin(model).low, {3, 0, 0}, 1e-6);
        COMPARE_NEAR(restSkin(model).high, {5, 0.25, 0}, 1e-6);
        COMPARE_NEAR(jointPosition(model, "tip"), {0, 1, 0}, 1e-6);
    }

    void jointsOfOneNameKeepTheirOwnKeys() {
        FbxRig rig;
        rig.addQuarterTurn();
        rig.addKeys(1, "Lcl Translation", "Y", Vec3(0), Vec3(2));
        const Model model = folder_.imported("a.fbx", rig.text().replace("Model::root", "Model::hand"));
        COMPARE_NEAR(jointPosition(model, "tip", 0.5), Vec3(0, 1, 0) + turnedTip(45), 1e-4);
    }

    void whatCannotBePlayedIsNamedWithItsRemedy() {
        const auto warns = [&](const FbxRig& rig, const char* subject, const char* remedy) {
            const QString warnings = warningsOf(imported(rig));
            return warnings.contains(subject) && warnings.contains(remedy) && !warnings.contains('\n');
        };
        FbxRig automatic;
        automatic.addQuarterTurn(FbxRig::automatic);
        QVERIFY(warns(automatic, "\"hand\"", "Bake"));

        FbxRig sheared{fbxProperty("Lcl Scaling", {1, 1, 3}), fbxChoice("InheritType", 2)};
        sheared.addQuarterTurn();
        QVERIFY(warns(sheared, "\"hand\"", "Scale the parent evenly"));

        FbxRig layered{.objects = "AnimationLayer: 12, \"AnimLayer::more\", \"\" {\n}\n"};
        layered.addQuarterTurn();
        layered.layer = 12;
        layered.links += "C: \"OO\",12,10\n";
        layered.addQuarterTurn();
        QVERIFY(warns(layered, "\"hand\"", "Merge the layers"));

        const FbxRig constrained{.objects = "Constraint: 20, \"Constraint::aim\", \"Aim\" {\n}\n",
                                 .links = "C: \"OP\",3,20, \"Constrained Object\"\n"};
        QVERIFY(warns(constrained, "\"tip\"", "Bake"));

        FbxRig blinking;
        blinking.addKeys(2, "Visibility", "X", Vec3(0), Vec3(1));
        QVERIFY(warns(blinking, "\"Visibility\"", "left out"));
    }

    void aWarningKeepsItsCountWhenStored() {
        const Model model{.warnings = {say(Plural{"Import", "%n joint(s)"}.of(3))}};
        QCOMPARE(codec::decodeModel(codec::encodeModel(model))->warnings.at(0).pattern.count, 3);
    }
};

TILTYARD_TEST(ImportFbxTest)
#include "ImportFbxTest.moc"
