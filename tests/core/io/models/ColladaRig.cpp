#include "tests/core/io/models/ColladaRig.h"

namespace tiltyard::test {
namespace {

QString colladaSource(const QString& id, const QString& array, const QString& values, int stride,
                      const QString& params) {
    const qsizetype count = values.count(' ') + 1;
    return QString(R"(<source id="%1"><%2 id="%1-array" count="%3">%4</%2><technique_common>
        <accessor source="#%1-array" count="%5" offset="0" stride="%6">%7</accessor></technique_common></source>)")
        .arg(id, array, QString::number(count), values, QString::number(count / stride), QString::number(stride),
             params);
}

} // namespace

QString colladaAnimation(const QString& id, const QString& target, const QString& times, const QString& values,
                         const QString& mode) {
    return QString(R"(<animation id="%1" name="%1">%2%3%4<sampler id="%1-keys"><input semantic="INPUT" source="#%1-in"/>
        <input semantic="OUTPUT" source="#%1-out"/><input semantic="INTERPOLATION" source="#%1-how"/></sampler>
        <channel source="#%1-keys" target="%5"/></animation>)")
        .arg(id, colladaSource(id + "-in", "float_array", times, 1, R"(<param name="TIME" type="float"/>)"),
             colladaSource(id + "-out", "float_array", values, 1, R"(<param name="ANGLE" type="float"/>)"),
             colladaSource(id + "-how", "Name_array", (mode + ' ').repeated(times.count(' ')) + mode, 1,
                           R"(<param name="INTERPOLATION" type="name"/>)"),
             target);
}

QString colladaRig(const QString& animations, const QString& clips) {
    const QString identity = "1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1";
    return QString(
               R"(<?xml version="1.0"?><COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
        <asset><unit name="meter" meter="1"/><up_axis>Y_UP</up_axis></asset>
        <library_effects><effect id="fx"><profile_COMMON><technique sid="t"><phong><diffuse><color>0.5 0.25 1 1</color></diffuse>
        <shininess><float>20</float></shininess></phong></technique></profile_COMMON></effect></library_effects>
        <library_materials><material id="paint" name="paint"><instance_effect url="#fx"/></material></library_materials>
        <library_geometries><geometry id="g" name="g"><mesh>%1<vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
        <polylist count="1" material="m"><input semantic="VERTEX" source="#v" offset="0"/><vcount>3</vcount><p>0 1 2</p></polylist>
        </mesh></geometry></library_geometries>
        <library_controllers><controller id="k"><skin source="#g"><bind_shape_matrix>%2</bind_shape_matrix>%3%4%5
        <joints><input semantic="JOINT" source="#j"/><input semantic="INV_BIND_MATRIX" source="#b"/></joints>
        <vertex_weights count="3"><input semantic="JOINT" source="#j" offset="0"/><input semantic="WEIGHT" source="#w" offset="1"/>
        <vcount>1 1 1</vcount><v>0 0 0 0 0 0</v></vertex_weights></skin></controller></library_controllers>
        <library_animations>%6</library_animations><library_animation_clips>%7</library_animation_clips>
        <library_visual_scenes><visual_scene id="s" name="s"><node id="body" name="body"><matrix>%2</matrix>
        <instance_controller url="#k"><skeleton>#hand</skeleton><bind_material><technique_common>
        <instance_material symbol="m" target="#paint"/></technique_common></bind_material></instance_controller></node>
        <node id="hand" sid="hand" name="hand" type="JOINT"><translate sid="t">0 1 0</translate><rotate sid="y">0 1 0 0</rotate>
        <rotate sid="x">1 0 0 0</rotate><node id="tip" name="tip" type="JOINT"><translate sid="t">0 0 1</translate><scale>1 1 1</scale></node></node>
        </visual_scene></library_visual_scenes><scene><instance_visual_scene url="#s"/></scene></COLLADA>)")
        .arg(colladaSource(
                 "p", "float_array", "0 0 0 1 0 0 0 1.8 0", 3,
                 R"(<param name="X" type="float"/><param name="Y" type="float"/><param name="Z" type="float"/>)"),
             identity, colladaSource("j", "Name_array", "hand", 1, R"(<param name="JOINT" type="name"/>)"),
             colladaSource("b", "float_array", "1 0 0 0 0 1 0 -1 0 0 1 0 0 0 0 1", 16,
                           R"(<param name="TRANSFORM" type="float4x4"/>)"),
             colladaSource("w", "float_array", "1", 1, R"(<param name="WEIGHT" type="float"/>)"), animations, clips);
}

} // namespace tiltyard::test
