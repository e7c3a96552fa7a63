#include "core/io/QtText.h"

#include <QCoreApplication>
#include <QLocale>

namespace tiltyard::io {

QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

std::string toStd(const QString& text) {
    return text.toStdString();
}

QString translated(Text text) {
    return text.empty() ? QString() : QCoreApplication::translate(text.context, text.source, nullptr, text.count);
}

Language installedLanguage() {
    return {[](Text text) { return toStd(translated(text)); }, QLocale().decimalPoint() == u"," ? ',' : '.'};
}

QString translated(const Message& message) {
    return toQt(toString(message, installedLanguage()));
}

QString translated(const Error& error) {
    return translated(error.message());
}

} // namespace tiltyard::io
