#include "widgets/attacks/MoveRef.h"

#include <QDataStream>
#include <QIODevice>
#include <QMimeData>

namespace tiltyard::attacks {
namespace {

constexpr auto moveRefMimeType = "application/x-tiltyard-moves";

} // namespace

QMimeData* mimeDataOf(const std::vector<MoveRef>& moveRefs) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const MoveRef& moveRef : moveRefs) {
        stream << (moveRef.source == MoveRef::Source::Clip) << QByteArray::fromStdString(moveRef.name);
    }
    auto* data = new QMimeData;
    data->setData(moveRefMimeType, bytes);
    return data;
}

std::vector<MoveRef> moveRefsIn(const QMimeData& data) {
    std::vector<MoveRef> moveRefs;
    QDataStream stream(data.data(moveRefMimeType));
    while (!stream.atEnd() && stream.status() == QDataStream::Ok) {
        bool isClip = false;
        QByteArray name;
        stream >> isClip >> name;
        moveRefs.push_back({isClip ? MoveRef::Source::Clip : MoveRef::Source::Move, name.toStdString()});
    }
    return moveRefs;
}

} // namespace tiltyard::attacks
