#include "core/io/import/ImportCodec.h"
#include "core/io/import/Limits.h"

#include <QCoreApplication>

#include <cstdio>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#else
#include <fcntl.h>
#include <io.h>
#endif

// `tiltyard-import MODEL` prints the import as bytes. The editor and the command line run it for each model file.
namespace {

void prepareProcess() {
#ifdef Q_OS_UNIX
    const auto limit = [](auto resource, rlim_t maxValue) {
        const rlimit bounds{maxValue, maxValue};
        setrlimit(resource, &bounds);
    };
    limit(RLIMIT_CORE, 0);
    // The parent stops a slow import. This stops one whose parent has gone.
    limit(RLIMIT_CPU, tiltyard::io::importLimits::seconds + 1);
    // The address sanitizer maps terabytes that it never touches.
#if !defined(__SANITIZE_ADDRESS__) && !__has_feature(address_sanitizer)
    limit(RLIMIT_AS, tiltyard::io::importLimits::memoryBytes);
#endif
#else
    _setmode(_fileno(stdout), _O_BINARY);
#endif
}

} // namespace

int main(int count, char** arguments) {
    const QCoreApplication application(count, arguments);
    if (QCoreApplication::arguments().size() != 2) {
        std::fputs("Tiltyard runs this program itself. To look at a model, use: tiltyard-cli inspect MODEL\n", stderr);
        return 2;
    }
    prepareProcess();
    const QByteArray bytes =
        tiltyard::io::encodeImport(tiltyard::io::importModel(QCoreApplication::arguments().back()));
    const auto size = static_cast<std::size_t>(bytes.size());
    return std::fwrite(bytes.constData(), 1, size, stdout) == size ? 0 : 1;
}
