#include "tests/core/io/models/SampleFiles.h"

#include "core/animation/Pose.h"
#include "core/io/import/Importer.h"
#include "tests/support/Files.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace tiltyard::test {
namespace {

QJsonValue jsonValue(const QString& text) {
    const QJsonArray wrapped = QJsonDocument::fromJson(('[' + text + ']').toUtf8()).array();
    if (wrapped.isEmpty()) {
        qFatal("Not JSON: %s", qPrintable(text));
    }
    return wrapped.first();
}

/// The top corner of the triangle, in the file's units and axes.
QString topCorner(const SampleOptions& options, const QString& separator) {
    const QString up = QString::number(options.unitsPerMetre);
    return (options.zUp ? QStringList{"0", "0", up} : QStringList{"0", up, "0"}).join(separator);
}

QString forEachFrame(const SampleOptions& options, double last, const QString& separator, int decimals) {
    QStringList values;
    for (int frame = 0; frame <= options.frameRate; ++frame) {
        values.append(QString::number(last * frame / options.frameRate, 'f', decimals));
    }
    return values.join(separator);
}

} // namespace

GltfBuilder::GltfBuilder() {
    set("asset", R"({"version": "2.0"})");
    set("scenes", R"([{"nodes": [0]}])");
    set("nodes", R"([{"name": "arm", "mesh": 0, "children": [1]}, {"name": "tip", "translation": [0, 1, 0]}])");
    set("meshes", R"([{"primitives": [{"attributes": {"POSITION": 0}}]}])");
    addFloats({0, 0, 0, 0.25, 0, 0, 0, 1, 0}, 3);
}

int GltfBuilder::add(const QString& list, const QString& object) {
    QJsonArray entries = gltf_[list].toArray();
    entries.append(jsonValue(object));
    gltf_[list] = entries;
    return static_cast<int>(entries.size()) - 1;
}

int GltfBuilder::addAccessor(const QByteArray& data, int count, const QString& fields) {
    const int view =
        add("bufferViews",
            QString(R"({"buffer": 0, "byteOffset": %1, "byteLength": %2})").arg(data_.size()).arg(data.size()));
    data_ += data.leftJustified((data.size() + 3) / 4 * 4, '\0');
    return add("accessors", QString(R"({"bufferView": %1, "count": %2, %3})").arg(view).arg(count).arg(fields));
}

int GltfBuilder::addFloats(const std::vector<float>& numbers, int width) {
    const auto count = static_cast<int>(numbers.size());
    const QString type = width == 1 ? "SCALAR" : width == 16 ? "MAT4" : "VEC" + QString::number(width);
    return addAccessor({reinterpret_cast<const char*>(numbers.data()), qsizetype{4} * count}, count / width,
                       QString(R"("componentType": 5126, "type": "%1")").arg(type));
}

void GltfBuilder::addClip(const QString& name, const QString& path, const QString& interpolation,
                          const std::vector<float>& times, const std::vector<float>& values) {
    const int input = addFloats(times, 1);
    const int output = addFloats(values, path == u"rotation" ? 4 : 3);
    add("animations", QString(R"({"name": "%1", "channels": [{"sampler": 0, "target": {"node": 0, "path": "%2"}}],
                                  "samplers": [{"interpolation": "%3", "input": %4, "output": %5}]})")
                          .arg(name, path, interpolation)
                          .arg(input)
                          .arg(output));
}

void GltfBuilder::set(const QString& key, const QString& value) {
    gltf_[key] = jsonValue(value);
}

QByteArray GltfBuilder::text(const QString& uri) const {
    QJsonObject whole = gltf_;
    const QString inside = "data:application/octet-stream;base64," + QString::fromLatin1(data_.toBase64());
    QJsonArray buffers = gltf_["buffers"].toArray();
    buffers.prepend(QJsonObject{{"uri", uri.isEmpty() ? inside : uri}, {"byteLength", data_.size()}});
    whole["buffers"] = buffers;
    return QJsonDocument(whole).toJson();
}

QByteArray gltfText(const SampleOptions& options) {
    std::vector<float> times;
    std::vector<float> turns;
    for (int frame = 0; frame <= options.frameRate; ++frame) {
        times.push_back(static_cast<float>(frame) / static_cast<float>(options.frameRate));
        const float half = glm::radians(45 * times.back());
        turns.insert(turns.end(), {0, 0, std::sin(half), std::cos(half)});
    }
    GltfBuilder draft;
    draft.addClip(options.clipName, "rotation", "LINEAR", times, turns);
    return draft.text();
}

QByteArray fbxText(const SampleOptions& options) {
    QString text = R"(; FBX 7.4.0 project file
FBXHeaderExtension: {
  FBXVersion: 7400
}
GlobalSettings: {
  Version: 1000
  Properties70: {
    P: "UpAxis", "int", "Integer", "",@up
    P: "UpAxisSign", "int", "Integer", "",1
    P: "FrontAxis", "int", "Integer", "",@front
    P: "FrontAxisSign", "int", "Integer", "",@sign
    P: "UnitScaleFactor", "double", "Number", "",@unit
    P: "TimeMode", "enum", "", "",@mode
  }
}
Objects: {
  Geometry: 1, "Geometry::blade", "Mesh" {
    Vertices: *9 { a: 0,0,0,@width,0,0,@top }
    PolygonVertexIndex: *3 { a: 0,1,-3 }
    LayerElementMaterial: 0 {
      MappingInformationType: "AllSame"
      ReferenceInformationType: "IndexToDirect"
      Materials: *1 { a: 0 }
    }
    Layer: 0 {
      LayerElement: {
        Type: "LayerElementMaterial"
        TypedIndex: 0
      }
    }
  }
  Model: 2, "Model::arm", "LimbNode" {
    Properties70: {
      P: "RotationActive", "bool", "", "",1
      P: "PreRotation", "Vector3D", "Vector", "",@pre,0,0
    }
  }
  Model: 3, "Model::tip", "LimbNode" {
    Properties70: {
      P: "Lcl Translation", "Lcl Translation", "", "A",@top
    }
  }
  AnimationStack: 4, "AnimStack::@clip", "" {
    Properties70: {
      P: "LocalStop", "KTime", "Time", "",46186158000
    }
  }
  AnimationLayer: 5, "AnimLayer::base", "" {
  }
  AnimationCurveNode: 6, "AnimCurveNode::R", "" {
  }
  AnimationCurve: 7, "AnimCurve::", "" {
    KeyTime: *@keys { a: @times }
    KeyValueFloat: *@keys { a: @angles }
  }
  Material: 8, "Material::paint", "" {
    ShadingModel: "phong"
  }
  Texture: 9, "Texture::paint", "" {
    RelativeFilename: "@texture"
  }
}
Connections: {
  C: "OO",2,0
  C: "OO",3,2
  C: "OO",5,4
  C: "OO",6,5
  C: "OP",6,2, "Lcl Rotation"
  C: "OP",7,6, "d|@axis"
  C: "OO",8,2
@links}
)";
    const QString links = QString(options.withMesh ? "  C: \"OO\",1,2\n" : "") +
                          (options.texture.isEmpty() ? "" : "  C: \"OP\",9,8, \"DiffuseColor\"\n");
    return text.replace("@up", options.zUp ? "2" : "1")
        .replace("@front", options.zUp ? "1" : "2")
        .replace("@sign", options.zUp ? "-1" : "1")
        .replace("@unit", QString::number(100 / options.unitsPerMetre))
        .replace("@mode", options.frameRate == 24   ? "11"
                          : options.frameRate == 30 ? "6"
                                                    : "3")
        .replace("@width", QString::number(options.unitsPerMetre / 4))
        .replace("@top", topCorner(options, ","))
        .replace("@pre", QString::number(options.preRotation))
        .replace("@clip", options.clipName)
        .replace("@keys", QString::number(options.frameRate + 1))
        .replace("@times", forEachFrame(options, 46186158000.0, ",", 0))
        .replace("@angles", forEachFrame(options, options.zUp ? -90 : 90, ",", 5))
        .replace("@axis", options.zUp ? "Y" : "Z")
        .replace("@texture", options.texture)
        .replace("@links", links)
        .toUtf8();
}

QByteArray colladaText(const SampleOptions& options) {
    QString text = R"(<?xml version="1.0" encoding="utf-8"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<asset><unit meter="@unit"/><up_axis>@up</up_axis></asset>
<library_geometries><geometry id="blade"><mesh>
  <source id="corners"><float_array id="corner-numbers" count="9">0 0 0 @width 0 0 @top</float_array>
    <technique_common><accessor source="#corner-numbers" count="3" stride="3">
      <param name="X" type="float"/><param name="Y" type="float"/><param name="Z" type="float"/>
    </accessor></technique_common></source>
  <vertices id="points"><input semantic="POSITION" source="#corners"/></vertices>
  <triangles count="1"><input semantic="VERTEX" source="#points" offset="0"/><p>0 1 2</p></triangles>
</mesh></geometry></library_geometries>
<library_animations><animation id="turning" name="@clip">
  <source id="times"><float_array id="time-numbers" count="@keys">@times</float_array>
    <technique_common><accessor source="#time-numbers" count="@keys"><param name="TIME" type="float"/></accessor>
    </technique_common></source>
  <source id="angles"><float_array id="angle-numbers" count="@keys">@angles</float_array>
    <technique_common><accessor source="#angle-numbers" count="@keys"><param name="ANGLE" type="float"/></accessor>
    </technique_common></source>
  <sampler id="keys"><input semantic="INPUT" source="#times"/><input semantic="OUTPUT" source="#angles"/></sampler>
  <channel source="#keys" target="Rig_arm/turn.ANGLE"/>
</animation></library_animations>
<library_visual_scenes><visual_scene id="stage">
  <node id="Rig_arm" name="arm"><rotate sid="turn">@axis 0</rotate><instance_geometry url="#blade"/>
    <node id="Rig_tip" name="tip"><translate>@top</translate></node></node>
</visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#stage"/></scene>
</COLLADA>
)";
    return text.replace("@unit", QString::number(1 / options.unitsPerMetre))
        .replace("@up", options.zUp ? "Z_UP" : "Y_UP")
        .replace("@width", QString::number(options.unitsPerMetre / 4))
        .replace("@top", topCorner(options, " "))
        .replace("@clip", options.clipName)
        .replace("@keys", QString::number(options.frameRate + 1))
        .replace("@times", forEachFrame(options, 1, " ", 7))
        .replace("@angles", forEachFrame(options, 90, " ", 5))
        .replace("@axis", options.zUp ? "0 -1 0" : "0 0 1")
        .toUtf8();
}

QByteArray objText() {
    return "o arm\nv 0 0 0\nv 0.25 0 0\nv 0 1 0\nf 1 2 3\n";
}

QString ImportFolder::write(const QString& name, const QByteArray& bytes) const {
    writeFileBytes(folder_.filePath(name), bytes);
    return folder_.filePath(name);
}

Model ImportFolder::imported(const QString& name, const QByteArray& bytes) const {
    const io::ImportResult result = io::importModel(write(name, bytes));
    if (!result.model) {
        qFatal("%s: %s", qPrintable(name), toString(result.model.error().message()).c_str());
    }
    return *result.model;
}

QString ImportFolder::importError(const QString& name, const QByteArray& bytes) const {
    const io::ImportResult result = io::importModel(write(name, bytes));
    return result.model ? QString() : QString::fromStdString(toString(result.model.error().message()));
}

QString warningsOf(const Model& model) {
    QStringList lines;
    for (const Message& warning : model.warnings) {
        lines.append(QString::fromStdString(toString(warning)));
    }
    return lines.join('\n');
}

Vec3 jointPosition(const Model& model, const std::string& joint, double time) {
    const Layer layers[] = {{time < 0 ? nullptr : &model.clips.at(0), time}};
    return modelMatrix(model.skeleton, layers, model.skeleton.find(joint))[3];
}

} // namespace tiltyard::test
