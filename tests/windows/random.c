/* Rust's standard library takes its randomness from bcryptprimitives.dll, which Wine 8 lacks.
 * This stands in for it, in tests only. */
#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) {
    return RtlGenRandom(bytes, (ULONG)count);
}
