#include "tests/bench/Peers.h"

#ifdef TILTYARD_WITH_BULLET
#include <btBulletCollisionCommon.h>
#endif

namespace tiltyard::bench {

#ifdef TILTYARD_WITH_BULLET
namespace {

btVector3 toBullet(const Vec3& v) {
    return {static_cast<btScalar>(v.x), static_cast<btScalar>(v.y), static_cast<btScalar>(v.z)};
}

btTransform toBullet(const Transform& transform) {
    const glm::qua<btScalar> rotation(transform.rotation);
    return btTransform({rotation.x, rotation.y, rotation.z, rotation.w}, toBullet(transform.position));
}

struct NearestSweepHit : btCollisionWorld::ClosestConvexResultCallback {
    using ClosestConvexResultCallback::ClosestConvexResultCallback;

    btScalar addSingleResult(btCollisionWorld::LocalConvexResult& hit, bool normalInWorldSpace) override {
        return hit.m_hitCollisionObject == ignoredGround
                   ? m_closestHitFraction
                   : ClosestConvexResultCallback::addSingleResult(hit, normalInWorldSpace);
    }

    const btCollisionObject* ignoredGround = nullptr;
};

class BulletPeer : public SweepPeer {
public:
    explicit BulletPeer(const TriangleMesh& level) {
        for (const Vec3& vertex : level.vertices) {
            mesh_.findOrAddVertex(toBullet(vertex), false);
        }
        for (const TriangleIndices& indices : level.triangles) {
            mesh_.addTriangleIndices(static_cast<int>(indices[0]), static_cast<int>(indices[1]),
                                     static_cast<int>(indices[2]));
        }
        levelShape_ = std::make_unique<btBvhTriangleMeshShape>(&mesh_, true);
        level_.setCollisionShape(levelShape_.get());
        world_.addCollisionObject(&level_);
    }

    double ray(const Segment& ray) const override {
        btCollisionWorld::ClosestRayResultCallback result(toBullet(ray.from), toBullet(ray.to));
        world_.rayTest(result.m_rayFromWorld, result.m_rayToWorld, result);
        return result.hasHit() ? result.m_closestHitFraction : missed;
    }

    void ignoreGround() override { ignoresGround_ = true; }

    void setBody(const Capsule& body) override {
        body_.setWorldTransform(toBullet(Transform{body.centre()}));
        bodyShape_ = std::make_unique<btCapsuleShape>(static_cast<btScalar>(body.radius),
                                                      static_cast<btScalar>(body.axis.length()));
        body_.setCollisionShape(bodyShape_.get());
        if (!body_.getBroadphaseHandle()) {
            world_.addCollisionObject(&body_);
        }
        world_.updateSingleAabb(&body_);
    }

    void setCapsule(double radius, double axisLength) override {
        capsule_ = std::make_unique<btCapsuleShape>(static_cast<btScalar>(radius), static_cast<btScalar>(axisLength));
    }

    double sweep(const Transform& from, const Transform& to) const override {
        NearestSweepHit result(toBullet(from.position), toBullet(to.position));
        result.ignoredGround = ignoresGround_ ? &level_ : nullptr;
        world_.convexSweepTest(capsule_.get(), toBullet(from), toBullet(to), result);
        return result.hasHit() ? result.m_closestHitFraction : missed;
    }

private:
    bool ignoresGround_ = false;
    btTriangleMesh mesh_;
    std::unique_ptr<btBvhTriangleMeshShape> levelShape_;
    std::unique_ptr<btCapsuleShape> bodyShape_;
    std::unique_ptr<btCapsuleShape> capsule_;
    btCollisionObject level_;
    btCollisionObject body_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broadphase_;
    btCollisionWorld world_{&dispatcher_, &broadphase_, &configuration_};
};

} // namespace
#endif

std::unique_ptr<SweepPeer> bulletWith([[maybe_unused]] const TriangleMesh& level) {
#ifdef TILTYARD_WITH_BULLET
    return std::make_unique<BulletPeer>(level);
#else
    return nullptr;
#endif
}

} // namespace tiltyard::bench
