#version 460
// sheen: -V -H -DDEAD_CONSTANT
// sheen: -V -H -DARRAY
// sheen: -V -H -DDEAD_CALL
// deviates: the reference declares too few capabilities
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Values { uint16_t flag; uint8_t bytes[2], copy[2]; };

void ignore(const uint16_t value) {}

void main()
{
#if defined(ARRAY)
    copy = bytes;
#elif defined(DEAD_CALL)
    return;
    ignore(flag);
#else
    return;
    if (bool(flag)) {}
#endif
}
