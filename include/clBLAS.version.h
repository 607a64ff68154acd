/* ferroblas: the version of clBLAS whose interface this is.
 *
 * SPDX-License-Identifier: Apache-2.0 */
#define clblasVersionMajor 2
#define clblasVersionMinor 12
#define clblasVersionPatch 0
