#include "core/animation/Skin.h"
#include "tests/core/io/models/ColladaRig.h"
#include "tests/core/io/models/SampleFiles.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

#include <QRegularExpression>
#include <QTest>

#include <cmath>

using namespace tiltyard;
using namespace tiltyard::test;

class ImportColladaTest : public QObject {
    Q_OBJECT

    ImportFolder folder_;

    Model imported(const QString& text) const { return folder_.imported("rig.dae", text.toUtf8()); }

private slots:
    void everySpellingGivesOneModel_data() {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("replacement");
        const std::pair<const char*, const char*> spellings[] = {
            {"^", ""},
            {">([^<]+)</", ">\r\n\t \\1 \n</"},
            {"(\\d) (-?\\d)", "\\1\t\r\n \\2"},
            {"(\\d) (-?\\d)", "\\1<!-- a remark --> <![CDATA[\\2]]>"},
            {"(count|meter|stride|offset|source|url|id|sid)=\"([^\"]*)\"", "\\1 = ' \\2 '"},
            {"<(/?)([a-zA-Z])", "<\\1dae:\\2"},
            {"(\\d) 1</color>", "\\1</color>"},
            {"y\\.ANGLE", "y(3)"},
            {"</polylist>", "</polylist><triangles count=\"0\"/>"},
            {"<bind_shape_matrix>.*?</bind_shape_matrix>", ""},
            {"<asset>.*?</asset>", ""},
            {"<up_axis>.*?</up_axis>", ""},
            {" meter=\"1\"", ""},
            {"<scene>.*?</scene>", ""},
            {"<skeleton>.*?</skeleton>", ""},
            {"<bind_material>.*?</bind_material>", ""},
            {"<library_(effects|materials)>.*?</library_\\1>", ""},
            {"<profile_COMMON>.*?</profile_COMMON>", "<profile_GLSL/>"},
            {" material=\"m\"", ""},
            {" offset=\"0\" stride", " stride"},
            {" stride=\"1\"", ""},
            {" type=\"JOINT\"", ""},
            {" sid=\"hand\"", ""},
            {" name=\"(s|g|body|hand|tip|paint|meter)\"", ""},
            {" id=\"(body|tip)\"", ""},
            {"<animation id=\"swing\" name=\"swing\">", "<animation>"},
            {"<input semantic=\"INTERPOLATION\"[^>]*>", ""},
            {"<param name=\"(TIME|ANGLE|WEIGHT|JOINT|TRANSFORM)\"", "<param"},
            {"</polylist>",
             "</polylist><triangles count=\"1\"><input semantic=\"VERTEX\" source=\"#v\" offset=\"0\"/></triangles>"},
            {"<param name=\"([XYZ])\"", "<param name=\"axis\\1\""},
            {"<float_array (id=\"w-array\".*?)</float_array>", "<int_array \\1</int_array>"},
            {"</joints>", "<input semantic=\"WEIGHT\" source=\"#w\"/></joints>"},
            {"\"#g\"", "\"#%67\""},
            {"(id=\"|#|target=\")hand", "\\1hand.r"},
            {"(<visual_scene.*?</node>)(.*)(</visual_scene>)", "\\1<node id=\"rig\" name=\"rig\">\\2</node>\\3"},
            {"<library_animation_clips></library_animation_clips>", ""}};
        for (const auto& [pattern, replacement] : spellings) {
            QTest::addRow("%s to %s", pattern, QByteArray(replacement).simplified().constData())
                << pattern << replacement;
        }
    }

    void everySpellingGivesOneModel() {
        QFETCH(QString, pattern);
        QFETCH(QString, replacement);
        const QRegularExpression expression(pattern, QRegularExpression::DotMatchesEverythingOption);
        QVERIFY(colladaRig().contains(expression));
        const QString text = colladaRig().replace(expression, replacement);
        QCOMPARE(folder_.importError("rig.dae", text.toUtf8()), "");
        const Model model = imported(text);
        QCOMPARE(warningsOf(model), "");
        COMPARE_NEAR(restSkin(model).high, {1, 1.8, 0}, 1e-6);
        QCOMPARE(model.skeleton[model.meshes.at(0).bindings.at(0).joint].name, "hand");
        QCOMPARE(model.clips.size(), 1U);
        COMPARE_NEAR(jointPosition(model, "tip", 1.0 / 3), {0.5, 1, std::sqrt(0.75)}, 1e-5);
    }

    void weightsMayComeBeforeTheirJoints() {
        const Model model = imported(colladaRig()
                                         .replace("source=\"#j\" offset=\"0\"", "source=\"#j\" offset=\"1\"")
                                         .replace("source=\"#w\" offset=\"1\"", "source=\"#w\" offset=\"0\"")
                                         .replace("count=\"1\">1</float_array>", "count=\"2\">0 1</float_array>")
                                         .replace("\"#w-array\" count=\"1\"", "\"#w-array\" count=\"2\"")
                                         .replace("<v>0 0 0 0 0 0", "<v>1 0 1 0 1 0"));
        const Mesh& mesh = model.meshes.at(0);
        QCOMPARE(model.skeleton[mesh.bindings.at(mesh.vertices.at(0).bindings[0]).joint].name, "hand");
    }

    void aTargetMayBeAddressedInAnyWay() {
        for (const char* target : {"tip/m(11)", "tip/m(3)(2)", "hand/finger/m(11)"}) {
            const Model model = imported(colladaRig(colladaAnimation("reach", target, "0 1", "1 3"))
                                             .replace("id=\"tip\"", "id=\"tip\" sid=\"finger\"")
                                             .replace("<translate sid=\"t\">0 0 1</translate>",
                                                      "<matrix sid=\"m\">1 0 0 0 0 1 0 0 0 0 1 1 0 0 0 1</matrix>"));
            QCOMPARE(warningsOf(model), "");
            COMPARE_NEAR(jointPosition(model, "tip", 0.5), {0, 1, 2}, 1e-5);
        }
    }

    void aHoleOrAMeshThatIsLeftOutIsNamed() {
        const Model holed =
            imported(colladaRig()
                         .replace("polylist", "polygons")
                         .replace("<vcount>3</vcount><p>0 1 2</p>", "<ph><p>0 1 2</p><h>2 1 0</h></ph>"));
        QCOMPARE(holed.meshes.at(0).indices.size(), 3U);
        QVERIFY(warningsOf(holed).contains("Holes in polygons are filled, in \"g\""));
        for (const QString url : {"#gone", "props.dae#g"}) {
            const Model model =
                imported(colladaRig().replace("<scale>1 1 1</scale>", "<instance_geometry url=\"" + url + "\"/>"));
            QVERIFY(warningsOf(model).contains('"' + url + "\" is not in the file"));
        }
    }

    void aSkewIsLeftOutAndNamed() {
        const Model model = imported(colladaRig().replace("<scale>1 1 1</scale>", "<skew>45 0 1 0 1 0 0</skew>"));
        QVERIFY(warningsOf(model).startsWith("A skew is left out, on \"tip\"."));
        COMPARE_NEAR(jointPosition(model, "tip", 1), {1, 1, 0}, 1e-5);
    }

    void namesAreReadInTheDeclaredEncodingOrWithAWarning() {
        const QByteArray text = colladaRig().toUtf8().replace("name=\"tip\"", "name=\"\xEC\xE5\xF7\"");
        const Model declared =
            folder_.imported("rig.dae", QByteArray(text).replace("?>", " encoding=\"windows-1251\"?>"));
        QVERIFY(declared.skeleton.find("меч") != noJoint);
        QCOMPARE(warningsOf(declared), "");
        QVERIFY(warningsOf(folder_.imported("rig.dae", text)).contains("\"ìå÷\" are not UTF-8"));
        QVERIFY(warningsOf(folder_.imported("a.obj", "o \xEC\xE5\xF7\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"))
                    .contains("not UTF-8"));
        QCOMPARE(warningsOf(folder_.imported("a.obj", "# \xEC\xE5\xF7\no épée\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")),
                 "");
    }

    void aListedClipIsARangeOfItsAnimations() {
        Model model = imported(
            colladaRig(colladaAnimation("turn", "hand/y.ANGLE", "0 1 2", "0 90 -60") +
                           colladaAnimation("reach", "tip/t.Z", "0 2", "1 3") +
                           colladaAnimation("spare", "hand/t.Y", "0 0.5", "1 2"),
                       "<animation_clip name='slash' end='1'><instance_animation url='#turn'/></animation_clip>"
                       "<animation_clip id='back' start='1'><instance_animation url='#turn'/><instance_animation "
                       "url='#reach'/></animation_clip>"));
        QCOMPARE(model.clips.size(), 3U);
        const std::tuple<const char*, double, Vec3> expected[] = {
            {"slash", 1, {std::sin(glm::radians(36.0)), 1, std::cos(glm::radians(36.0))}},
            {"back", 1, {2.4 * 0.5, 1, 2.4 * std::sqrt(0.75)}},
            {"rig", 0.5, {0, 1.8, 1}}};
        for (const auto& [name, duration, tip] : expected) {
            QCOMPARE(model.clips[0].name, name);
            COMPARE_NEAR(model.clips[0].duration, duration, 1e-6);
            COMPARE_NEAR(jointPosition(model, "tip", 0.4), tip, 1e-5);
            model.clips.erase(model.clips.begin());
        }
    }

    void animationsOfDifferentTargetsAreOneClip() {
        const Model model = imported(colladaRig(colladaAnimation("turn", "hand/y.ANGLE", "0 1", "0 90") +
                                                colladaAnimation("reach", "tip/t.Z", "0 2", "1 3")));
        QCOMPARE(model.clips.size(), 1U);
        COMPARE_NEAR(jointPosition(model, "tip", 1), {2, 1, 0}, 1e-5);
    }

    void animationsOfOneTargetAreClipsOfTheirOwnNames() {
        const Model model = imported(colladaRig(colladaAnimation("left", "hand/y.ANGLE", "0 1", "0 90") +
                                                colladaAnimation("right", "hand/y.ANGLE", "0 1", "0 -90")));
        QCOMPARE(model.clips.size(), 2U);
        QCOMPARE(model.clips[0].name, "left");
        QCOMPARE(model.clips[1].name, "right");
    }

    void whatCannotBePlayedIsNamedWithItsRemedy() {
        const QString turn = colladaAnimation("turn", "hand/y.ANGLE", "0 1", "0 90");
        for (const QString& animations : {colladaAnimation("a", "hand/y.ANGLE", "0 1", "0 90", "BEZIER"),
                                          colladaAnimation("a", "hand/y.ANGLE", "0 1", "0 90", "STEP"),
                                          turn + colladaAnimation("a", "hand/x.ANGLE", "0 1", "0 90")}) {
            QVERIFY(
                warningsOf(imported(colladaRig(animations))).endsWith("on \"hand\". Bake the animation on export."));
        }
        QCOMPARE(warningsOf(imported(colladaRig(colladaAnimation("a", "hand/y.ANGLE", "0 0.04", "0 9", "BEZIER")))),
                 "");
        QVERIFY(warningsOf(imported(colladaRig(turn + colladaAnimation("a", "fx/color.R", "0 1", "0 1"))))
                    .contains("\"fx/color.R\""));
    }
};

TILTYARD_TEST(ImportColladaTest)
#include "ImportColladaTest.moc"
