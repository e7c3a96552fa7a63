#include "widgets/attacks/Offer.h"

#include <QDataStream>
#include <QIODevice>
#include <QMimeData>

namespace tiltyard {
namespace {

constexpr auto offerMimeType = "application/x-tiltyard-moves";

} // namespace

QMimeData* mimeDataOf(const std::vector<Offer>& offers) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const Offer& offer : offers) {
        stream << (offer.source == Offer::Source::Clip) << QByteArray::fromStdString(offer.name);
    }
    auto* data = new QMimeData;
    data->setData(offerMimeType, bytes);
    return data;
}

std::vector<Offer> offersIn(const QMimeData& data) {
    std::vector<Offer> offers;
    QDataStream stream(data.data(offerMimeType));
    while (!stream.atEnd() && stream.status() == QDataStream::Ok) {
        bool isClip = false;
        QByteArray name;
        stream >> isClip >> name;
        offers.push_back({isClip ? Offer::Source::Clip : Offer::Source::Move, name.toStdString()});
    }
    return offers;
}

} // namespace tiltyard
