#include "tests/bench/Peers.h"

#ifdef TILTYARD_WITH_EMBREE
#include <embree3/rtcore.h>
#endif

#include <algorithm>

namespace tiltyard::bench {

#ifdef TILTYARD_WITH_EMBREE
namespace {

class EmbreePeer : public RayPeer {
public:
    explicit EmbreePeer(const TriangleMesh& level) {
        RTCGeometry geometry = rtcNewGeometry(device_.get(), RTC_GEOMETRY_TYPE_TRIANGLE);
        void* vertices = rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                                                 sizeof(glm::vec3), level.vertices.size());
        void* indices = rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                                                sizeof(TriangleIndices), level.triangles.size());
        std::copy(level.vertices.begin(), level.vertices.end(), static_cast<glm::vec3*>(vertices));
        std::copy(level.triangles.begin(), level.triangles.end(), static_cast<TriangleIndices*>(indices));
        rtcCommitGeometry(geometry);
        rtcAttachGeometry(scene_.get(), geometry);
        rtcReleaseGeometry(geometry);
        rtcSetSceneBuildQuality(scene_.get(), RTC_BUILD_QUALITY_HIGH);
        rtcCommitScene(scene_.get());
    }

    double ray(const Segment& ray) const override {
        RTCIntersectContext context;
        rtcInitIntersectContext(&context);
        const glm::vec3 from(ray.from);
        const glm::vec3 span(ray.span());
        RTCRayHit query;
        query.ray = {from.x, from.y, from.z, 0, span.x, span.y, span.z, 0, 1, ~0U, 0, 0};
        query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
        rtcIntersect1(scene_.get(), &context, &query);
        return query.hit.geomID == RTC_INVALID_GEOMETRY_ID ? missed : query.ray.tfar;
    }

private:
    std::unique_ptr<RTCDeviceTy, void (*)(RTCDevice)> device_{rtcNewDevice("threads=1"), rtcReleaseDevice};
    std::unique_ptr<RTCSceneTy, void (*)(RTCScene)> scene_{rtcNewScene(device_.get()), rtcReleaseScene};
};

} // namespace
#endif

std::unique_ptr<RayPeer> embreeWith([[maybe_unused]] const TriangleMesh& level) {
#ifdef TILTYARD_WITH_EMBREE
    return std::make_unique<EmbreePeer>(level);
#else
    return nullptr;
#endif
}

} // namespace tiltyard::bench
