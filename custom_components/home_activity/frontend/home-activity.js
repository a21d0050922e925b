var C3=Object.defineProperty;var i4=Object.getOwnPropertyDescriptor;var n=(e,H,C)=>()=>{if(C)throw C[0];try{return e&&(H=e(e=0)),H}catch(V){throw C=[V],V}};var H3=(e,H)=>{for(var C in H)C3(e,C,{get:H[C],enumerable:!0})};var m=(e,H,C,V)=>{for(var L=V>1?void 0:V?i4(H,C):H,M=e.length-1,r;M>=0;M--)(r=e[M])&&(L=(V?r(H,C,L):r(L))||L);return V&&L&&C3(H,C,L),L};var V3,L3,N2,e3,M3,r3,t3,W2,i3,I2,o3,a3,A3,Y1,U2,n3,d3,p3,m3,l3,z2,s3,v3,x3,u3,Z3,c3,S3,h3,g3,f3,O3,_2,G2,y3,k3,b3,w3,B3,P3,T3,R3,F3,E3,D3,$3,q2,N3,W3,I3,Q2,j2,T=n(()=>{V3="M12,4A4,4 0 0,1 16,8A4,4 0 0,1 12,12A4,4 0 0,1 8,8A4,4 0 0,1 12,4M12,14C16.42,14 20,15.79 20,18V20H4V18C4,15.79 7.58,14 12,14Z",L3="M20.5,14.5V16H19V14.5H20.5M18.5,9.5H17V9A3,3 0 0,1 20,6A3,3 0 0,1 23,9C23,9.97 22.5,10.88 21.71,11.41L21.41,11.6C20.84,12 20.5,12.61 20.5,13.3V13.5H19V13.3C19,12.11 19.6,11 20.59,10.35L20.88,10.16C21.27,9.9 21.5,9.47 21.5,9A1.5,1.5 0 0,0 20,7.5A1.5,1.5 0 0,0 18.5,9V9.5M9,13C11.67,13 17,14.34 17,17V20H1V17C1,14.34 6.33,13 9,13M9,4A4,4 0 0,1 13,8A4,4 0 0,1 9,12A4,4 0 0,1 5,8A4,4 0 0,1 9,4M9,14.9C6.03,14.9 2.9,16.36 2.9,17V18.1H15.1V17C15.1,16.36 11.97,14.9 9,14.9M9,5.9A2.1,2.1 0 0,0 6.9,8A2.1,2.1 0 0,0 9,10.1A2.1,2.1 0 0,0 11.1,8A2.1,2.1 0 0,0 9,5.9Z",N2="M11,15H13V17H11V15M11,7H13V13H11V7M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20Z",e3="M12,2L1,21H23M12,6L19.53,19H4.47M11,10V14H13V10M11,16V18H13V16",M3="M19,7H11V14H3V5H1V20H3V17H21V20H23V11A4,4 0 0,0 19,7M7,13A3,3 0 0,0 10,10A3,3 0 0,0 7,7A3,3 0 0,0 4,10A3,3 0 0,0 7,13Z",r3="M20 10V7A2 2 0 0 0 18 5H6A2 2 0 0 0 4 7V10A2 2 0 0 0 2 12V17H3.33L4 19H5L5.67 17H18.33L19 19H20L20.67 17H22V12A2 2 0 0 0 20 10M13 7H18V10H13M6 7H11V10H6M20 15H4V12H20Z",t3="M21.33,12.91C21.42,14.46 20.71,15.95 19.44,16.86L20.21,18.35C20.44,18.8 20.47,19.33 20.27,19.8C20.08,20.27 19.69,20.64 19.21,20.8L18.42,21.05C18.25,21.11 18.06,21.14 17.88,21.14C17.37,21.14 16.89,20.91 16.56,20.5L14.44,18C13.55,17.85 12.71,17.47 12,16.9C11.5,17.05 11,17.13 10.5,17.13C9.62,17.13 8.74,16.86 8,16.34C7.47,16.5 6.93,16.57 6.38,16.56C5.59,16.57 4.81,16.41 4.08,16.11C2.65,15.47 1.7,14.07 1.65,12.5C1.57,11.78 1.69,11.05 2,10.39C1.71,9.64 1.68,8.82 1.93,8.06C2.3,7.11 3,6.32 3.87,5.82C4.45,4.13 6.08,3 7.87,3.12C9.47,1.62 11.92,1.46 13.7,2.75C14.12,2.64 14.56,2.58 15,2.58C16.36,2.55 17.65,3.15 18.5,4.22C20.54,4.75 22,6.57 22.08,8.69C22.13,9.8 21.83,10.89 21.22,11.82C21.29,12.18 21.33,12.54 21.33,12.91M16.33,11.5C16.9,11.57 17.35,12 17.35,12.57A1,1 0 0,1 16.35,13.57H15.72C15.4,14.47 14.84,15.26 14.1,15.86C14.35,15.95 14.61,16 14.87,16.07C20,16 19.4,12.87 19.4,12.82C19.34,11.39 18.14,10.27 16.71,10.33A1,1 0 0,1 15.71,9.33A1,1 0 0,1 16.71,8.33C17.94,8.36 19.12,8.82 20.04,9.63C20.09,9.34 20.12,9.04 20.12,8.74C20.06,7.5 19.5,6.42 17.25,6.21C16,3.25 12.85,4.89 12.85,5.81V5.81C12.82,6.04 13.06,6.53 13.1,6.56A1,1 0 0,1 14.1,7.56C14.1,8.11 13.65,8.56 13.1,8.56V8.56C12.57,8.54 12.07,8.34 11.67,8C11.19,8.31 10.64,8.5 10.07,8.56V8.56C9.5,8.61 9.03,8.21 9,7.66C8.92,7.1 9.33,6.61 9.88,6.56C10.04,6.54 10.82,6.42 10.82,5.79V5.79C10.82,5.13 11.07,4.5 11.5,4C10.58,3.75 9.59,4.08 8.59,5.29C6.75,5 6,5.25 5.45,7.2C4.5,7.67 4,8 3.78,9C4.86,8.78 5.97,8.87 7,9.25C7.5,9.44 7.78,10 7.59,10.54C7.4,11.06 6.82,11.32 6.3,11.13C5.57,10.81 4.75,10.79 4,11.07C3.68,11.34 3.68,11.9 3.68,12.34C3.68,13.08 4.05,13.77 4.68,14.17C5.21,14.44 5.8,14.58 6.39,14.57C6.24,14.31 6.11,14.04 6,13.76C5.81,13.22 6.1,12.63 6.64,12.44C7.18,12.25 7.77,12.54 7.96,13.08C8.36,14.22 9.38,15 10.58,15.13C11.95,15.06 13.17,14.25 13.77,13C14,11.62 15.11,11.5 16.33,11.5M18.33,18.97L17.71,17.67L17,17.83L18,19.08L18.33,18.97M13.68,10.36C13.7,9.83 13.3,9.38 12.77,9.33C12.06,9.29 11.37,9.53 10.84,10C10.27,10.58 9.97,11.38 10,12.19A1,1 0 0,0 11,13.19C11.57,13.19 12,12.74 12,12.19C12,11.92 12.07,11.65 12.23,11.43C12.35,11.33 12.5,11.28 12.66,11.28C13.21,11.31 13.68,10.9 13.68,10.36Z",W2="M15,13H16.5V15.82L18.94,17.23L18.19,18.53L15,16.69V13M19,8H5V19H9.67C9.24,18.09 9,17.07 9,16A7,7 0 0,1 16,9C17.07,9 18.09,9.24 19,9.67V8M5,21C3.89,21 3,20.1 3,19V5C3,3.89 3.89,3 5,3H6V1H8V3H16V1H18V3H19A2,2 0 0,1 21,5V11.1C22.24,12.36 23,14.09 23,16A7,7 0 0,1 16,23C14.09,23 12.36,22.24 11.1,21H5M16,11.15A4.85,4.85 0 0,0 11.15,16C11.15,18.68 13.32,20.85 16,20.85A4.85,4.85 0 0,0 20.85,16C20.85,13.32 18.68,11.15 16,11.15Z",i3="M2,2H4V20H22V22H2V2M7,10H17V13H7V10M11,15H21V18H11V15M6,4H22V8H20V6H8V8H6V4Z",I2="M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z",o3="M12 2C6.5 2 2 6.5 2 12S6.5 22 12 22 22 17.5 22 12 17.5 2 12 2M10 17L5 12L6.41 10.59L10 14.17L17.59 6.58L19 8L10 17Z",a3="M7.41,8.58L12,13.17L16.59,8.58L18,10L12,16L6,10L7.41,8.58Z",A3="M15.41,16.58L10.83,12L15.41,7.41L14,6L8,12L14,18L15.41,16.58Z",Y1="M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z",U2="M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z",n3="M12,8A4,4 0 0,1 16,12A4,4 0 0,1 12,16A4,4 0 0,1 8,12A4,4 0 0,1 12,8M12,10A2,2 0 0,0 10,12A2,2 0 0,0 12,14A2,2 0 0,0 14,12A2,2 0 0,0 12,10M10,22C9.75,22 9.54,21.82 9.5,21.58L9.13,18.93C8.5,18.68 7.96,18.34 7.44,17.94L4.95,18.95C4.73,19.03 4.46,18.95 4.34,18.73L2.34,15.27C2.21,15.05 2.27,14.78 2.46,14.63L4.57,12.97L4.5,12L4.57,11L2.46,9.37C2.27,9.22 2.21,8.95 2.34,8.73L4.34,5.27C4.46,5.05 4.73,4.96 4.95,5.05L7.44,6.05C7.96,5.66 8.5,5.32 9.13,5.07L9.5,2.42C9.54,2.18 9.75,2 10,2H14C14.25,2 14.46,2.18 14.5,2.42L14.87,5.07C15.5,5.32 16.04,5.66 16.56,6.05L19.05,5.05C19.27,4.96 19.54,5.05 19.66,5.27L21.66,8.73C21.79,8.95 21.73,9.22 21.54,9.37L19.43,11L19.5,12L19.43,13L21.54,14.63C21.73,14.78 21.79,15.05 21.66,15.27L19.66,18.73C19.54,18.95 19.27,19.04 19.05,18.95L16.56,17.95C16.04,18.34 15.5,18.68 14.87,18.93L14.5,21.58C14.46,21.82 14.25,22 14,22H10M11.25,4L10.88,6.61C9.68,6.86 8.62,7.5 7.85,8.39L5.44,7.35L4.69,8.65L6.8,10.2C6.4,11.37 6.4,12.64 6.8,13.8L4.68,15.36L5.43,16.66L7.86,15.62C8.63,16.5 9.68,17.14 10.87,17.38L11.24,20H12.76L13.13,17.39C14.32,17.14 15.37,16.5 16.14,15.62L18.57,16.66L19.32,15.36L17.2,13.81C17.6,12.64 17.6,11.37 17.2,10.2L19.31,8.65L18.56,7.35L16.15,8.39C15.38,7.5 14.32,6.86 13.12,6.62L12.75,4H11.25Z",d3="M22 10H18V7C18 5.34 16.66 4 15 4S12 5.34 12 7H14C14 6.45 14.45 6 15 6S16 6.45 16 7V10H8C9.1 10 10 9.1 10 8V4H4V8C4 9.1 4.9 10 6 10H2V12H4V20H20V12H22V10M6 6H8V8H6V6M6 18V12H11V18H6M18 18H13V12H18V18Z",p3="M3 6H21C21.55 6 22 6.45 22 7C22 7.55 21.55 8 21 8V19H19V17H15V19H13V8H5V19H3V8C2.45 8 2 7.55 2 7C2 6.45 2.45 6 3 6M16 10.5V11H18V10.5C18 10.22 17.78 10 17.5 10H16.5C16.22 10 16 10.22 16 10.5M16 14.5V15H18V14.5C18 14.22 17.78 14 17.5 14H16.5C16.22 14 16 14.22 16 14.5Z",m3="M8,3C6.89,3 6,3.89 6,5V21H18V5C18,3.89 17.11,3 16,3H8M8,5H16V19H8V5M13,11V13H15V11H13Z",l3="M16,12A2,2 0 0,1 18,10A2,2 0 0,1 20,12A2,2 0 0,1 18,14A2,2 0 0,1 16,12M10,12A2,2 0 0,1 12,10A2,2 0 0,1 14,12A2,2 0 0,1 12,14A2,2 0 0,1 10,12M4,12A2,2 0 0,1 6,10A2,2 0 0,1 8,12A2,2 0 0,1 6,14A2,2 0 0,1 4,12Z",z2="M10,5V10H9V5H5V13H9V12H10V17H9V14H5V19H12V17H13V19H19V17H21V21H3V3H21V15H19V10H13V15H12V9H19V5H10Z",s3="M17 5L17.62 6.37L19 7L17.62 7.63L17 9L16.36 7.63L15 7L16.36 6.37L17 5M11 6.13V4H13C13.57 4 14.1 4.17 14.55 4.45L16 3C15.15 2.39 14.13 2 13 2H7.5V4H9V6.14C7.23 6.5 5.81 7.8 5.26 9.5H9.24L15 11.65V11.03C15 8.61 13.28 6.59 11 6.13M1 22H5V11H1V22M20 17H13L10.91 16.27L11.24 15.33L13 16H15.82C16.47 16 17 15.47 17 14.82C17 14.33 16.69 13.89 16.23 13.71L8.97 11H7V20L14 22L22 19C22 17.9 21.11 17 20 17M20 14C21.1 14 22 13.1 22 12S20 8 20 8 18 10.9 18 12 18.9 14 20 14Z",v3="M10,19H13V22H10V19M12,2C17.35,2.22 19.68,7.62 16.5,11.67C15.67,12.67 14.33,13.33 13.67,14.17C13,15 13,16 13,17H10C10,15.33 10,13.92 10.67,12.92C11.33,11.92 12.67,11.33 13.5,10.67C15.92,8.43 15.32,5.26 12,5A3,3 0 0,0 9,8H6A6,6 0 0,1 12,2Z",x3="M24 13L20 17V14H11V12H20V9L24 13M4 20V12H1L11 3L18 9.3V10H15.79L11 5.69L6 10.19V18H16V16H18V20H4Z",u3="M15 13L11 17V14H2V12H11V9L15 13M5 20V16H7V18H17V10.19L12 5.69L7.21 10H4.22L12 3L22 12H19V20H5Z",Z3="M19.31 18.9C19.75 18.21 20 17.38 20 16.5C20 14 18 12 15.5 12S11 14 11 16.5 13 21 15.5 21C16.37 21 17.19 20.75 17.88 20.32L21 23.39L22.39 22L19.31 18.9M15.5 19C14.12 19 13 17.88 13 16.5S14.12 14 15.5 14 18 15.12 18 16.5 16.88 19 15.5 19M5 20V12H2L12 3L22 12H20.18C19.33 11.11 18.23 10.47 17 10.18L12 5.69L7 10.19V18H9.18C9.35 18.72 9.64 19.39 10.03 20H5Z",c3="M4,6H20V16H4M20,18A2,2 0 0,0 22,16V6C22,4.89 21.1,4 20,4H4C2.89,4 2,4.89 2,6V16A2,2 0 0,0 4,18H0V20H24V18H20Z",S3="M12,17C10.89,17 10,16.1 10,15C10,13.89 10.89,13 12,13A2,2 0 0,1 14,15A2,2 0 0,1 12,17M18,20V10H6V20H18M18,8A2,2 0 0,1 20,10V20A2,2 0 0,1 18,22H6C4.89,22 4,21.1 4,20V10C4,8.89 4.89,8 6,8H7V6A5,5 0 0,1 12,1A5,5 0 0,1 17,6V8H18M12,3A3,3 0 0,0 9,6V8H15V6A3,3 0 0,0 12,3Z",h3="M15.5,14H14.71L14.43,13.73C15.41,12.59 16,11.11 16,9.5A6.5,6.5 0 0,0 9.5,3A6.5,6.5 0 0,0 3,9.5A6.5,6.5 0 0,0 9.5,16C11.11,16 12.59,15.41 13.73,14.43L14,14.71V15.5L19,20.5L20.5,19L15.5,14M9.5,14C7,14 5,12 5,9.5C5,7 7,5 9.5,5C12,5 14,7 14,9.5C14,12 12,14 9.5,14M7,9H12V10H7V9Z",g3="M15.5,14L20.5,19L19,20.5L14,15.5V14.71L13.73,14.43C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.43,13.73L14.71,14H15.5M9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14M12,10H10V12H9V10H7V9H9V7H10V9H12V10Z",f3="M3,6H21V8H3V6M3,11H21V13H3V11M3,16H21V18H3V16Z",O3="M19,13H5V11H19V13Z",_2="M14.06,9L15,9.94L5.92,19H5V18.08L14.06,9M17.66,3C17.41,3 17.15,3.1 16.96,3.29L15.13,5.12L18.88,8.87L20.71,7.04C21.1,6.65 21.1,6 20.71,5.63L18.37,3.29C18.17,3.09 17.92,3 17.66,3M14.06,6.19L3,17.25V21H6.75L17.81,9.94L14.06,6.19Z",G2="M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z",y3="M19 19C19 20.11 18.11 21 17 21H7C5.9 21 5 20.11 5 19V12H3V10H21V12H19M8 1.5C6.15 1.5 4.65 3 4.65 4.85C4.65 6.7 6.15 8.2 8 8.2H9.53C9.92 8.2 10.29 8.3 10.61 8.5H12.63C12.05 7.45 10.86 6.75 9.53 6.75H8C7 6.75 6.15 5.77 6.15 4.75C6.15 3.73 7 3 8 3M12.85 2C12.85 3 12 3.85 11 3.85V5.35C12.92 5.35 14.5 6.7 14.89 8.5H16.42C16.12 6.67 14.96 5.15 13.35 4.38C13.97 3.77 14.35 2.93 14.35 2Z",k3="M12 3L1 9L5 11.18V17.18L12 21L19 17.18V11.18L21 10.09V17H23V9L12 3M18.82 9L12 12.72L5.18 9L12 5.28L18.82 9M17 16L12 18.72L7 16V12.27L12 15L17 12.27V16Z",b3="M21,14V15C21,16.91 19.93,18.57 18.35,19.41L19,22H17L16.5,20C16.33,20 16.17,20 16,20H8C7.83,20 7.67,20 7.5,20L7,22H5L5.65,19.41C4.07,18.57 3,16.91 3,15V14H2V12H20V5A1,1 0 0,0 19,4C18.5,4 18.12,4.34 18,4.79C18.63,5.33 19,6.13 19,7H13A3,3 0 0,1 16,4C16.06,4 16.11,4 16.17,4C16.58,2.84 17.69,2 19,2A3,3 0 0,1 22,5V14H21V14M19,14H5V15A3,3 0 0,0 8,18H16A3,3 0 0,0 19,15V14Z",w3="M20,20A1,1 0 0,1 21,21A1,1 0 0,1 20,22A1,1 0 0,1 19,21A1,1 0 0,1 20,20M16,20A1,1 0 0,1 17,21A1,1 0 0,1 16,22A1,1 0 0,1 15,21A1,1 0 0,1 16,20M12,20A1,1 0 0,1 13,21A1,1 0 0,1 12,22A1,1 0 0,1 11,21A1,1 0 0,1 12,20M8,20A1,1 0 0,1 9,21A1,1 0 0,1 8,22A1,1 0 0,1 7,21A1,1 0 0,1 8,20M4,20A1,1 0 0,1 5,21A1,1 0 0,1 4,22A1,1 0 0,1 3,21A1,1 0 0,1 4,20M6,17A1,1 0 0,1 7,18A1,1 0 0,1 6,19H6A1,1 0 0,1 5,18A1,1 0 0,1 6,17H6M10,17A1,1 0 0,1 11,18A1,1 0 0,1 10,19A1,1 0 0,1 9,18A1,1 0 0,1 10,17M14,17A1,1 0 0,1 15,18A1,1 0 0,1 14,19A1,1 0 0,1 13,18A1,1 0 0,1 14,17M18,17A1,1 0 0,1 19,18A1,1 0 0,1 18,19A1,1 0 0,1 17,18A1,1 0 0,1 18,17M8,14A1,1 0 0,1 9,15A1,1 0 0,1 8,16A1,1 0 0,1 7,15A1,1 0 0,1 8,14M12,14A1,1 0 0,1 13,15A1,1 0 0,1 12,16A1,1 0 0,1 11,15A1,1 0 0,1 12,14M16,14A1,1 0 0,1 17,15A1,1 0 0,1 16,16A1,1 0 0,1 15,15A1,1 0 0,1 16,14M19,12H5V10H19V12M17.92,9H6.08C6.5,6.5 8.5,4.5 11,4.08V2H13V4.08C15.5,4.5 17.5,6.5 17.92,9Z",B3="M15 0L14.38 1.37L13 2L14.38 2.63L15 4L15.63 2.63L17 2L15.63 1.37L15 0M10.5 2L9.41 4.41L7 5.5L9.41 6.59L10.5 9L11.6 6.59L14 5.5L11.6 4.41L10.5 2M18.89 5.14C17.56 5.06 16.04 5.65 14.84 6.84C13.25 8.43 12.75 10.58 13.46 12.11L3.7 21.87L5.11 23.28L12 16.41L18.88 23.29L20.29 21.88L13.41 15L14.88 13.53C16.41 14.24 18.56 13.74 20.15 12.15C22.06 10.24 22.43 7.5 20.96 6.03C20.41 5.5 19.68 5.19 18.89 5.14M3.91 5.5C2.35 7.06 2.35 9.59 3.91 11.16L8.1 15.34L10.93 12.5L3.91 5.5Z",P3="M11,9H9V2H7V9H5V2H3V9C3,11.12 4.66,12.84 6.75,12.97V22H9.25V12.97C11.34,12.84 13,11.12 13,9V2H11V9M16,6V14H18.5V22H21V2C18.24,2 16,4.24 16,6Z",T3="M12.5 7C12.5 5.89 13.39 5 14.5 5H18C19.1 5 20 5.9 20 7V9.16C18.84 9.57 18 10.67 18 11.97V14H12.5V7M6 11.96V14H11.5V7C11.5 5.89 10.61 5 9.5 5H6C4.9 5 4 5.9 4 7V9.15C5.16 9.56 6 10.67 6 11.96M20.66 10.03C19.68 10.19 19 11.12 19 12.12V15H5V12C5 10.9 4.11 10 3 10S1 10.9 1 12V17C1 18.1 1.9 19 3 19V21H5V19H19V21H21V19C22.1 19 23 18.1 23 17V12C23 10.79 21.91 9.82 20.66 10.03Z",R3="M21 9V7C21 5.35 19.65 4 18 4H14C13.23 4 12.53 4.3 12 4.78C11.47 4.3 10.77 4 10 4H6C4.35 4 3 5.35 3 7V9C1.35 9 0 10.35 0 12V17C0 18.65 1.35 20 3 20V22H5V20H19V22H21V20C22.65 20 24 18.65 24 17V12C24 10.35 22.65 9 21 9M14 6H18C18.55 6 19 6.45 19 7V9.78C18.39 10.33 18 11.12 18 12V14H13V7C13 6.45 13.45 6 14 6M5 7C5 6.45 5.45 6 6 6H10C10.55 6 11 6.45 11 7V14H6V12C6 11.12 5.61 10.33 5 9.78V7M22 17C22 17.55 21.55 18 21 18H3C2.45 18 2 17.55 2 17V12C2 11.45 2.45 11 3 11S4 11.45 4 12V16H20V12C20 11.45 20.45 11 21 11S22 11.45 22 12V17Z",F3="M12 22H6A2 2 0 0 1 8 20V8H2V5H16V8H10V20A2 2 0 0 1 12 22M22 2V22H20V15H15V22H13V14A2 2 0 0 1 15 12H20V2Z",E3="M21,17H3V5H21M21,3H3A2,2 0 0,0 1,5V17A2,2 0 0,0 3,19H8V21H16V19H21A2,2 0 0,0 23,17V5A2,2 0 0,0 21,3Z",D3="M20 2H4C2.9 2 2 2.9 2 4V20C2 21.11 2.9 22 4 22H20C21.11 22 22 21.11 22 20V4C22 2.9 21.11 2 20 2M4 6L6 4H10.9L4 10.9V6M4 13.7L13.7 4H18.6L4 18.6V13.7M20 18L18 20H13.1L20 13.1V18M20 10.3L10.3 20H5.4L20 5.4V10.3Z",$3="M6,2H18V8H18V8L14,12L18,16V16H18V22H6V16H6V16L10,12L6,8V8H6V2M16,16.5L12,12.5L8,16.5V20H16V16.5M12,11.5L16,7.5V4H8V7.5L12,11.5M10,6H14V6.75L12,8.75L10,6.75V6Z",q2="M9,22H17V19.5C19.41,17.87 21,15.12 21,12V4A2,2 0 0,0 19,2H15C13.89,2 13,2.9 13,4V12H3C3,15.09 5,18 9,19.5V22M5.29,14H18.71C18.14,15.91 16.77,17.5 15,18.33V20H11V18.33C9,18 5.86,15.91 5.29,14M15,4H19V12H15V4M16,5V8H18V5H16Z",N3="M10.5,3C8,3 6,5 6,7.5C6,8.11 6.13,8.71 6.37,9.27C5.5,10.12 5,11.28 5,12.5C5,15 7,17 9.5,17C10,17 10.5,16.89 11,16.72V21H13V15.77C13.5,15.91 14,16 14.5,16A5.5,5.5 0 0,0 20,10.5A5.5,5.5 0 0,0 14.5,5C14.41,5 14.33,5 14.24,5C13.41,3.76 12,3 10.5,3M10.5,5C11.82,5 12.91,6.03 13,7.35C13.46,7.12 14,7 14.5,7A3.5,3.5 0 0,1 18,10.5A3.5,3.5 0 0,1 14.5,14C13.54,14 12.63,13.61 11.96,12.91C11.76,14.12 10.72,15 9.5,15A2.5,2.5 0 0,1 7,12.5C7,11.12 7.8,10.54 9,9.79C8.2,8.76 8,8.16 8,7.5A2.5,2.5 0 0,1 10.5,5Z",W3="M12.5,8C9.85,8 7.45,9 5.6,10.6L2,7V16H11L7.38,12.38C8.77,11.22 10.54,10.5 12.5,10.5C16.04,10.5 19.05,12.81 20.1,16L22.47,15.22C21.08,11.03 17.15,8 12.5,8Z",I3="M14.83,11.17C16.39,12.73 16.39,15.27 14.83,16.83C13.27,18.39 10.73,18.39 9.17,16.83L14.83,11.17M6,2H18A2,2 0 0,1 20,4V20A2,2 0 0,1 18,22H6A2,2 0 0,1 4,20V4A2,2 0 0,1 6,2M7,4A1,1 0 0,0 6,5A1,1 0 0,0 7,6A1,1 0 0,0 8,5A1,1 0 0,0 7,4M10,4A1,1 0 0,0 9,5A1,1 0 0,0 10,6A1,1 0 0,0 11,5A1,1 0 0,0 10,4M12,8A6,6 0 0,0 6,14A6,6 0 0,0 12,20A6,6 0 0,0 18,14A6,6 0 0,0 12,8Z",Q2="M17.75,4.09L15.22,6.03L16.13,9.09L13.5,7.28L10.87,9.09L11.78,6.03L9.25,4.09L12.44,4L13.5,1L14.56,4L17.75,4.09M21.25,11L19.61,12.25L20.2,14.23L18.5,13.06L16.8,14.23L17.39,12.25L15.75,11L17.81,10.95L18.5,9L19.19,10.95L21.25,11M18.97,15.95C19.8,15.87 20.69,17.05 20.16,17.8C19.84,18.25 19.5,18.67 19.08,19.07C15.17,23 8.84,23 4.94,19.07C1.03,15.17 1.03,8.83 4.94,4.93C5.34,4.53 5.76,4.17 6.21,3.85C6.96,3.32 8.14,4.21 8.06,5.04C7.79,7.9 8.75,10.87 10.95,13.06C13.14,15.26 16.1,16.22 18.97,15.95M17.33,17.97C14.5,17.81 11.7,16.64 9.53,14.5C7.36,12.31 6.2,9.5 6.04,6.68C3.23,9.82 3.34,14.64 6.35,17.66C9.37,20.67 14.19,20.78 17.33,17.97Z",j2="M3,12H7A5,5 0 0,1 12,7A5,5 0 0,1 17,12H21A1,1 0 0,1 22,13A1,1 0 0,1 21,14H3A1,1 0 0,1 2,13A1,1 0 0,1 3,12M15,12A3,3 0 0,0 12,9A3,3 0 0,0 9,12H15M12,2L14.39,5.42C13.65,5.15 12.84,5 12,5C11.16,5 10.35,5.15 9.61,5.42L12,2M3.34,7L7.5,6.65C6.9,7.16 6.36,7.78 5.94,8.5C5.5,9.24 5.25,10 5.11,10.79L3.34,7M20.65,7L18.88,10.79C18.74,10 18.47,9.23 18.05,8.5C17.63,7.78 17.1,7.15 16.5,6.64L20.65,7M12.71,16.3L15.82,19.41C16.21,19.8 16.21,20.43 15.82,20.82C15.43,21.21 14.8,21.21 14.41,20.82L12,18.41L9.59,20.82C9.2,21.21 8.57,21.21 8.18,20.82C7.79,20.43 7.79,19.8 8.18,19.41L11.29,16.3C11.5,16.1 11.74,16 12,16C12.26,16 12.5,16.1 12.71,16.3Z"});var K2,J2,h5,U3,u2,z3,x,_3,g5,f5=n(()=>{K2=globalThis,J2=K2.ShadowRoot&&(K2.ShadyCSS===void 0||K2.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,h5=Symbol(),U3=new WeakMap,u2=class{constructor(H,C,V){if(this._$cssResult$=!0,V!==h5)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=H,this.t=C}get styleSheet(){let H=this.o,C=this.t;if(J2&&H===void 0){let V=C!==void 0&&C.length===1;V&&(H=U3.get(C)),H===void 0&&((this.o=H=new CSSStyleSheet).replaceSync(this.cssText),V&&U3.set(C,H))}return H}toString(){return this.cssText}},z3=e=>new u2(typeof e=="string"?e:e+"",void 0,h5),x=(e,...H)=>{let C=e.length===1?e[0]:H.reduce((V,L,M)=>V+(r=>{if(r._$cssResult$===!0)return r.cssText;if(typeof r=="number")return r;throw Error("Value passed to 'css' function must be a 'css' function result: "+r+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(L)+e[M+1],e[0]);return new u2(C,e,h5)},_3=(e,H)=>{if(J2)e.adoptedStyleSheets=H.map(C=>C instanceof CSSStyleSheet?C:C.styleSheet);else for(let C of H){let V=document.createElement("style"),L=K2.litNonce;L!==void 0&&V.setAttribute("nonce",L),V.textContent=C.cssText,e.appendChild(V)}},g5=J2?e=>e:e=>e instanceof CSSStyleSheet?(H=>{let C="";for(let V of H.cssRules)C+=V.cssText;return z3(C)})(e):e});var o4,a4,A4,n4,d4,p4,X2,G3,m4,l4,Z2,c2,C2,q3,l1,H2=n(()=>{f5();f5();({is:o4,defineProperty:a4,getOwnPropertyDescriptor:A4,getOwnPropertyNames:n4,getOwnPropertySymbols:d4,getPrototypeOf:p4}=Object),X2=globalThis,G3=X2.trustedTypes,m4=G3?G3.emptyScript:"",l4=X2.reactiveElementPolyfillSupport,Z2=(e,H)=>e,c2={toAttribute(e,H){switch(H){case Boolean:e=e?m4:null;break;case Object:case Array:e=e==null?e:JSON.stringify(e)}return e},fromAttribute(e,H){let C=e;switch(H){case Boolean:C=e!==null;break;case Number:C=e===null?null:Number(e);break;case Object:case Array:try{C=JSON.parse(e)}catch{C=null}}return C}},C2=(e,H)=>!o4(e,H),q3={attribute:!0,type:String,converter:c2,reflect:!1,useDefault:!1,hasChanged:C2};Symbol.metadata??=Symbol("metadata"),X2.litPropertyMetadata??=new WeakMap;l1=class extends HTMLElement{static addInitializer(H){this._$Ei(),(this.l??=[]).push(H)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(H,C=q3){if(C.state&&(C.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(H)&&((C=Object.create(C)).wrapped=!0),this.elementProperties.set(H,C),!C.noAccessor){let V=Symbol(),L=this.getPropertyDescriptor(H,V,C);L!==void 0&&a4(this.prototype,H,L)}}static getPropertyDescriptor(H,C,V){let{get:L,set:M}=A4(this.prototype,H)??{get(){return this[C]},set(r){this[C]=r}};return{get:L,set(r){let t=L?.call(this);M?.call(this,r),this.requestUpdate(H,t,V)},configurable:!0,enumerable:!0}}static getPropertyOptions(H){return this.elementProperties.get(H)??q3}static _$Ei(){if(this.hasOwnProperty(Z2("elementProperties")))return;let H=p4(this);H.finalize(),H.l!==void 0&&(this.l=[...H.l]),this.elementProperties=new Map(H.elementProperties)}static finalize(){if(this.hasOwnProperty(Z2("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(Z2("properties"))){let C=this.properties,V=[...n4(C),...d4(C)];for(let L of V)this.createProperty(L,C[L])}let H=this[Symbol.metadata];if(H!==null){let C=litPropertyMetadata.get(H);if(C!==void 0)for(let[V,L]of C)this.elementProperties.set(V,L)}this._$Eh=new Map;for(let[C,V]of this.elementProperties){let L=this._$Eu(C,V);L!==void 0&&this._$Eh.set(L,C)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(H){let C=[];if(Array.isArray(H)){let V=new Set(H.flat(1/0).reverse());for(let L of V)C.unshift(g5(L))}else H!==void 0&&C.push(g5(H));return C}static _$Eu(H,C){let V=C.attribute;return V===!1?void 0:typeof V=="string"?V:typeof H=="string"?H.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(H=>this.enableUpdating=H),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(H=>H(this))}addController(H){(this._$EO??=new Set).add(H),this.renderRoot!==void 0&&this.isConnected&&H.hostConnected?.()}removeController(H){this._$EO?.delete(H)}_$E_(){let H=new Map,C=this.constructor.elementProperties;for(let V of C.keys())this.hasOwnProperty(V)&&(H.set(V,this[V]),delete this[V]);H.size>0&&(this._$Ep=H)}createRenderRoot(){let H=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return _3(H,this.constructor.elementStyles),H}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(H=>H.hostConnected?.())}enableUpdating(H){}disconnectedCallback(){this._$EO?.forEach(H=>H.hostDisconnected?.())}attributeChangedCallback(H,C,V){this._$AK(H,V)}_$ET(H,C){let V=this.constructor.elementProperties.get(H),L=this.constructor._$Eu(H,V);if(L!==void 0&&V.reflect===!0){let M=(V.converter?.toAttribute!==void 0?V.converter:c2).toAttribute(C,V.type);this._$Em=H,M==null?this.removeAttribute(L):this.setAttribute(L,M),this._$Em=null}}_$AK(H,C){let V=this.constructor,L=V._$Eh.get(H);if(L!==void 0&&this._$Em!==L){let M=V.getPropertyOptions(L),r=typeof M.converter=="function"?{fromAttribute:M.converter}:M.converter?.fromAttribute!==void 0?M.converter:c2;this._$Em=L;let t=r.fromAttribute(C,M.type);this[L]=t??this._$Ej?.get(L)??t,this._$Em=null}}requestUpdate(H,C,V,L=!1,M){if(H!==void 0){let r=this.constructor;if(L===!1&&(M=this[H]),V??=r.getPropertyOptions(H),!((V.hasChanged??C2)(M,C)||V.useDefault&&V.reflect&&M===this._$Ej?.get(H)&&!this.hasAttribute(r._$Eu(H,V))))return;this.C(H,C,V)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(H,C,{useDefault:V,reflect:L,wrapped:M},r){V&&!(this._$Ej??=new Map).has(H)&&(this._$Ej.set(H,r??C??this[H]),M!==!0||r!==void 0)||(this._$AL.has(H)||(this.hasUpdated||V||(C=void 0),this._$AL.set(H,C)),L===!0&&this._$Em!==H&&(this._$Eq??=new Set).add(H))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(C){Promise.reject(C)}let H=this.scheduleUpdate();return H!=null&&await H,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[L,M]of this._$Ep)this[L]=M;this._$Ep=void 0}let V=this.constructor.elementProperties;if(V.size>0)for(let[L,M]of V){let{wrapped:r}=M,t=this[L];r!==!0||this._$AL.has(L)||t===void 0||this.C(L,void 0,M,t)}}let H=!1,C=this._$AL;try{H=this.shouldUpdate(C),H?(this.willUpdate(C),this._$EO?.forEach(V=>V.hostUpdate?.()),this.update(C)):this._$EM()}catch(V){throw H=!1,this._$EM(),V}H&&this._$AE(C)}willUpdate(H){}_$AE(H){this._$EO?.forEach(C=>C.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(H)),this.updated(H)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(H){return!0}update(H){this._$Eq&&=this._$Eq.forEach(C=>this._$ET(C,this[C])),this._$EM()}updated(H){}firstUpdated(H){}};l1.elementStyles=[],l1.shadowRootOptions={mode:"open"},l1[Z2("elementProperties")]=new Map,l1[Z2("finalized")]=new Map,l4?.({ReactiveElement:l1}),(X2.reactiveElementVersions??=[]).push("2.1.2")});function M0(e,H){if(!T5(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return j3!==void 0?j3.createHTML(H):H}function V2(e,H,C=e,V){if(H===o1)return H;let L=V!==void 0?C._$Co?.[V]:C._$Cl,M=g2(H)?void 0:H._$litDirective$;return L?.constructor!==M&&(L?._$AO?.(!1),M===void 0?L=void 0:(L=new M(e),L._$AT(e,C,V)),V!==void 0?(C._$Co??=[])[V]=L:C._$Cl=L),L!==void 0&&(H=V2(e,L._$AS(e,H.values),L,V)),H}var P5,Q3,Y2,j3,H0,h1,V0,s4,U1,h2,g2,T5,v4,O5,S2,K3,J3,W1,X3,Y3,L0,R5,i,y2,e0,o1,A,C0,I1,x4,f2,y5,O2,L2,k5,b5,w5,B5,u4,r0,e2=n(()=>{P5=globalThis,Q3=e=>e,Y2=P5.trustedTypes,j3=Y2?Y2.createPolicy("lit-html",{createHTML:e=>e}):void 0,H0="$lit$",h1=`lit$${Math.random().toFixed(9).slice(2)}$`,V0="?"+h1,s4=`<${V0}>`,U1=document,h2=()=>U1.createComment(""),g2=e=>e===null||typeof e!="object"&&typeof e!="function",T5=Array.isArray,v4=e=>T5(e)||typeof e?.[Symbol.iterator]=="function",O5=`[ 	
\f\r]`,S2=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,K3=/-->/g,J3=/>/g,W1=RegExp(`>|${O5}(?:([^\\s"'>=/]+)(${O5}*=${O5}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),X3=/'/g,Y3=/"/g,L0=/^(?:script|style|textarea|title)$/i,R5=e=>(H,...C)=>({_$litType$:e,strings:H,values:C}),i=R5(1),y2=R5(2),e0=R5(3),o1=Symbol.for("lit-noChange"),A=Symbol.for("lit-nothing"),C0=new WeakMap,I1=U1.createTreeWalker(U1,129);x4=(e,H)=>{let C=e.length-1,V=[],L,M=H===2?"<svg>":H===3?"<math>":"",r=S2;for(let t=0;t<C;t++){let o=e[t],a,p,d=-1,l=0;for(;l<o.length&&(r.lastIndex=l,p=r.exec(o),p!==null);)l=r.lastIndex,r===S2?p[1]==="!--"?r=K3:p[1]!==void 0?r=J3:p[2]!==void 0?(L0.test(p[2])&&(L=RegExp("</"+p[2],"g")),r=W1):p[3]!==void 0&&(r=W1):r===W1?p[0]===">"?(r=L??S2,d=-1):p[1]===void 0?d=-2:(d=r.lastIndex-p[2].length,a=p[1],r=p[3]===void 0?W1:p[3]==='"'?Y3:X3):r===Y3||r===X3?r=W1:r===K3||r===J3?r=S2:(r=W1,L=void 0);let S=r===W1&&e[t+1].startsWith("/>")?" ":"";M+=r===S2?o+s4:d>=0?(V.push(a),o.slice(0,d)+H0+o.slice(d)+h1+S):o+h1+(d===-2?t:S)}return[M0(e,M+(e[C]||"<?>")+(H===2?"</svg>":H===3?"</math>":"")),V]},f2=class e{constructor({strings:H,_$litType$:C},V){let L;this.parts=[];let M=0,r=0,t=H.length-1,o=this.parts,[a,p]=x4(H,C);if(this.el=e.createElement(a,V),I1.currentNode=this.el.content,C===2||C===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(L=I1.nextNode())!==null&&o.length<t;){if(L.nodeType===1){if(L.hasAttributes())for(let d of L.getAttributeNames())if(d.endsWith(H0)){let l=p[r++],S=L.getAttribute(d).split(h1),z=/([.?@])?(.*)/.exec(l);o.push({type:1,index:M,name:z[2],strings:S,ctor:z[1]==="."?k5:z[1]==="?"?b5:z[1]==="@"?w5:L2}),L.removeAttribute(d)}else d.startsWith(h1)&&(o.push({type:6,index:M}),L.removeAttribute(d));if(L0.test(L.tagName)){let d=L.textContent.split(h1),l=d.length-1;if(l>0){L.textContent=Y2?Y2.emptyScript:"";for(let S=0;S<l;S++)L.append(d[S],h2()),I1.nextNode(),o.push({type:2,index:++M});L.append(d[l],h2())}}}else if(L.nodeType===8)if(L.data===V0)o.push({type:2,index:M});else{let d=-1;for(;(d=L.data.indexOf(h1,d+1))!==-1;)o.push({type:7,index:M}),d+=h1.length-1}M++}}static createElement(H,C){let V=U1.createElement("template");return V.innerHTML=H,V}};y5=class{constructor(H,C){this._$AV=[],this._$AN=void 0,this._$AD=H,this._$AM=C}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(H){let{el:{content:C},parts:V}=this._$AD,L=(H?.creationScope??U1).importNode(C,!0);I1.currentNode=L;let M=I1.nextNode(),r=0,t=0,o=V[0];for(;o!==void 0;){if(r===o.index){let a;o.type===2?a=new O2(M,M.nextSibling,this,H):o.type===1?a=new o.ctor(M,o.name,o.strings,this,H):o.type===6&&(a=new B5(M,this,H)),this._$AV.push(a),o=V[++t]}r!==o?.index&&(M=I1.nextNode(),r++)}return I1.currentNode=U1,L}p(H){let C=0;for(let V of this._$AV)V!==void 0&&(V.strings!==void 0?(V._$AI(H,V,C),C+=V.strings.length-2):V._$AI(H[C])),C++}},O2=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(H,C,V,L){this.type=2,this._$AH=A,this._$AN=void 0,this._$AA=H,this._$AB=C,this._$AM=V,this.options=L,this._$Cv=L?.isConnected??!0}get parentNode(){let H=this._$AA.parentNode,C=this._$AM;return C!==void 0&&H?.nodeType===11&&(H=C.parentNode),H}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(H,C=this){H=V2(this,H,C),g2(H)?H===A||H==null||H===""?(this._$AH!==A&&this._$AR(),this._$AH=A):H!==this._$AH&&H!==o1&&this._(H):H._$litType$!==void 0?this.$(H):H.nodeType!==void 0?this.T(H):v4(H)?this.k(H):this._(H)}O(H){return this._$AA.parentNode.insertBefore(H,this._$AB)}T(H){this._$AH!==H&&(this._$AR(),this._$AH=this.O(H))}_(H){this._$AH!==A&&g2(this._$AH)?this._$AA.nextSibling.data=H:this.T(U1.createTextNode(H)),this._$AH=H}$(H){let{values:C,_$litType$:V}=H,L=typeof V=="number"?this._$AC(H):(V.el===void 0&&(V.el=f2.createElement(M0(V.h,V.h[0]),this.options)),V);if(this._$AH?._$AD===L)this._$AH.p(C);else{let M=new y5(L,this),r=M.u(this.options);M.p(C),this.T(r),this._$AH=M}}_$AC(H){let C=C0.get(H.strings);return C===void 0&&C0.set(H.strings,C=new f2(H)),C}k(H){T5(this._$AH)||(this._$AH=[],this._$AR());let C=this._$AH,V,L=0;for(let M of H)L===C.length?C.push(V=new e(this.O(h2()),this.O(h2()),this,this.options)):V=C[L],V._$AI(M),L++;L<C.length&&(this._$AR(V&&V._$AB.nextSibling,L),C.length=L)}_$AR(H=this._$AA.nextSibling,C){for(this._$AP?.(!1,!0,C);H!==this._$AB;){let V=Q3(H).nextSibling;Q3(H).remove(),H=V}}setConnected(H){this._$AM===void 0&&(this._$Cv=H,this._$AP?.(H))}},L2=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(H,C,V,L,M){this.type=1,this._$AH=A,this._$AN=void 0,this.element=H,this.name=C,this._$AM=L,this.options=M,V.length>2||V[0]!==""||V[1]!==""?(this._$AH=Array(V.length-1).fill(new String),this.strings=V):this._$AH=A}_$AI(H,C=this,V,L){let M=this.strings,r=!1;if(M===void 0)H=V2(this,H,C,0),r=!g2(H)||H!==this._$AH&&H!==o1,r&&(this._$AH=H);else{let t=H,o,a;for(H=M[0],o=0;o<M.length-1;o++)a=V2(this,t[V+o],C,o),a===o1&&(a=this._$AH[o]),r||=!g2(a)||a!==this._$AH[o],a===A?H=A:H!==A&&(H+=(a??"")+M[o+1]),this._$AH[o]=a}r&&!L&&this.j(H)}j(H){H===A?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,H??"")}},k5=class extends L2{constructor(){super(...arguments),this.type=3}j(H){this.element[this.name]=H===A?void 0:H}},b5=class extends L2{constructor(){super(...arguments),this.type=4}j(H){this.element.toggleAttribute(this.name,!!H&&H!==A)}},w5=class extends L2{constructor(H,C,V,L,M){super(H,C,V,L,M),this.type=5}_$AI(H,C=this){if((H=V2(this,H,C,0)??A)===o1)return;let V=this._$AH,L=H===A&&V!==A||H.capture!==V.capture||H.once!==V.once||H.passive!==V.passive,M=H!==A&&(V===A||L);L&&this.element.removeEventListener(this.name,this,V),M&&this.element.addEventListener(this.name,this,H),this._$AH=H}handleEvent(H){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,H):this._$AH.handleEvent(H)}},B5=class{constructor(H,C,V){this.element=H,this.type=6,this._$AN=void 0,this._$AM=C,this.options=V}get _$AU(){return this._$AM._$AU}_$AI(H){V2(this,H)}},u4=P5.litHtmlPolyfillSupport;u4?.(f2,O2),(P5.litHtmlVersions??=[]).push("3.3.3");r0=(e,H,C)=>{let V=C?.renderBefore??H,L=V._$litPart$;if(L===void 0){let M=C?.renderBefore??null;V._$litPart$=L=new O2(H.insertBefore(h2(),M),M,void 0,C??{})}return L._$AI(e),L}});var F5,O,Z4,t0=n(()=>{H2();H2();e2();e2();F5=globalThis,O=class extends l1{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let H=super.createRenderRoot();return this.renderOptions.renderBefore??=H.firstChild,H}update(H){let C=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(H),this._$Do=r0(C,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return o1}};O._$litElement$=!0,O.finalized=!0,F5.litElementHydrateSupport?.({LitElement:O});Z4=F5.litElementPolyfillSupport;Z4?.({LitElement:O});(F5.litElementVersions??=[]).push("4.2.2")});var i0=n(()=>{});var c=n(()=>{H2();e2();t0();i0()});var h,o0=n(()=>{h=e=>(H,C)=>{C!==void 0?C.addInitializer(()=>{customElements.define(e,H)}):customElements.define(e,H)}});function u(e){return(H,C)=>typeof C=="object"?S4(e,H,C):((V,L,M)=>{let r=L.hasOwnProperty(M);return L.constructor.createProperty(M,V),r?Object.getOwnPropertyDescriptor(L,M):void 0})(e,H,C)}var c4,S4,E5=n(()=>{H2();c4={attribute:!0,type:String,converter:c2,reflect:!1,hasChanged:C2},S4=(e=c4,H,C)=>{let{kind:V,metadata:L}=C,M=globalThis.litPropertyMetadata.get(L);if(M===void 0&&globalThis.litPropertyMetadata.set(L,M=new Map),V==="setter"&&((e=Object.create(e)).wrapped=!0),M.set(C.name,e),V==="accessor"){let{name:r}=C;return{set(t){let o=H.get.call(this);H.set.call(this,t),this.requestUpdate(r,o,e,!0,t)},init(t){return t!==void 0&&this.C(r,void 0,e,t),t}}}if(V==="setter"){let{name:r}=C;return function(t){let o=this[r];H.call(this,t),this.requestUpdate(r,o,e,!0,t)}}throw Error("Unsupported decorator location: "+V)}});function B(e){return u({...e,state:!0,attribute:!1})}var a0=n(()=>{E5();});var A0=n(()=>{});var g1,M2=n(()=>{g1=(e,H,C)=>(C.configurable=!0,C.enumerable=!0,Reflect.decorate&&typeof H!="object"&&Object.defineProperty(e,H,C),C)});function r2(e,H){return(C,V,L)=>{let M=r=>r.renderRoot?.querySelector(e)??null;if(H){let{get:r,set:t}=typeof V=="object"?C:L??(()=>{let o=Symbol();return{get(){return this[o]},set(a){this[o]=a}}})();return g1(C,V,{get(){let o=r.call(this);return o===void 0&&(o=M(this),(o!==null||this.hasUpdated)&&t.call(this,o)),o}})}return g1(C,V,{get(){return M(this)}})}}var n0=n(()=>{M2();});function d0(e){return(H,C)=>g1(H,C,{get(){return(this.renderRoot??(h4??=document.createDocumentFragment())).querySelectorAll(e)}})}var h4,p0=n(()=>{M2();});var m0=n(()=>{M2();});var l0=n(()=>{M2();});var s0=n(()=>{M2();});var W=n(()=>{o0();E5();a0();A0();n0();p0();m0();l0();s0()});function f1(){let e=new URLSearchParams(location.search),H=e.get("date")??"";return{date:g4.test(H)&&Date.parse(H)?H:void 0,resident:e.get("resident")??void 0}}function s1(e,H={}){let C=`${new URLSearchParams(Object.entries(H).filter(([,V])=>V!==void 0))}`;return`/home-activity${e}${C&&`?${C}`}`}var g4,t2=n(()=>{"use strict";g4=/^2\d{3}-\d\d-\d\d$/});var x0,v0=n(()=>{x0={household:{en:"Household",de:"Haushalt",fr:"Foyer",nl:"Huishouden",es:"Hogar"},everyone:{en:"Everyone",de:"Alle",fr:"Tout le monde",nl:"Iedereen",es:"Todos"},unavailable:{en:"Unavailable",de:"Nicht verf\xFCgbar",fr:"Indisponible",nl:"Niet beschikbaar",es:"No disponible"},activity:{en:"Activity",de:"Aktivit\xE4t",fr:"Activit\xE9",nl:"Activiteit",es:"Actividad"},whose:{en:"Whose activity",de:"Wessen Aktivit\xE4t",fr:"Activit\xE9 de qui",nl:"Wiens activiteit",es:"Actividad de qui\xE9n"},close:{en:"Close",de:"Schlie\xDFen",fr:"Fermer",nl:"Sluiten",es:"Cerrar"},today:{en:"Today",de:"Heute",fr:"Aujourd\u2019hui",nl:"Vandaag",es:"Hoy"},yesterday:{en:"Yesterday",de:"Gestern",fr:"Hier",nl:"Gisteren",es:"Ayer"},sure:{en:"{percent} sure",de:"{percent} sicher",fr:"s\xFBr \xE0 {percent}",nl:"{percent} zeker",es:"{percent} de certeza"},underAMinute:{en:"under a minute",de:"unter 1 Min.",fr:"moins d\u2019une minute",nl:"minder dan 1 min",es:"menos de un minuto"},minutes:{en:"{minutes} min",de:"{minutes} Min.",fr:"{minutes} min",nl:"{minutes} min",es:"{minutes} min"},hours:{en:"{hours} h",de:"{hours} Std.",fr:"{hours} h",nl:"{hours} u",es:"{hours} h"},days:{en:{one:"{count} day",other:"{count} days"},de:{one:"{count} Tag",other:"{count} Tage"},fr:{one:"{count} jour",other:"{count} jours"},nl:{one:"{count} dag",other:"{count} dagen"},es:{one:"{count} d\xEDa",other:"{count} d\xEDas"}},loading:{en:"Loading\u2026",de:"Wird geladen \u2026",fr:"Chargement\u2026",nl:"Laden\u2026",es:"Cargando\u2026"},tryAgain:{en:"Try again",de:"Erneut versuchen",fr:"R\xE9essayer",nl:"Opnieuw proberen",es:"Reintentar"},notLoaded:{en:"This could not be loaded",de:"Das konnte nicht geladen werden",fr:"Le chargement a \xE9chou\xE9",nl:"Dit kon niet worden geladen",es:"No se ha podido cargar"},notAllowed:{en:"Your account does not have permission for this.",de:"Dein Konto hat daf\xFCr keine Berechtigung.",fr:"Votre compte n\u2019a pas cette autorisation.",nl:"Je account heeft hier geen toestemming voor.",es:"Tu cuenta no tiene permiso para esto."},connectionLost:{en:"The connection to Home Assistant was lost.",de:"Die Verbindung zu Home Assistant wurde unterbrochen.",fr:"La connexion \xE0 Home Assistant a \xE9t\xE9 perdue.",nl:"De verbinding met Home Assistant is verbroken.",es:"Se ha perdido la conexi\xF3n con Home Assistant."},openSettings:{en:"Open settings",de:"Einstellungen \xF6ffnen",fr:"Ouvrir les param\xE8tres",nl:"Instellingen openen",es:"Abrir la configuraci\xF3n"},notRunning:{en:"Home Activity is not running",de:"Home Activity l\xE4uft nicht",fr:"Home Activity n\u2019est pas en marche",nl:"Home Activity is niet actief",es:"Home Activity no est\xE1 en marcha"},notRunningHint:{en:"Add or enable it under Devices & services.",de:"F\xFCge es unter Ger\xE4te & Dienste hinzu oder aktiviere es dort.",fr:"Ajoutez-le ou activez-le dans Appareils et services.",nl:"Voeg het toe of schakel het in onder Apparaten & diensten.",es:"A\xF1\xE1delo o act\xEDvalo en Dispositivos y servicios."},failed:{en:"Home Activity could not start",de:"Home Activity konnte nicht starten",fr:"Home Activity n\u2019a pas pu d\xE9marrer",nl:"Home Activity kon niet starten",es:"Home Activity no ha podido iniciarse"},failedHint:{en:"Its settings page and Repairs say why.",de:"Den Grund nennen die Einstellungsseite und die Reparaturen.",fr:"Sa page de param\xE8tres et les Corrections en donnent la raison.",nl:"De instellingenpagina en Reparaties vertellen waarom.",es:"Su p\xE1gina de configuraci\xF3n y Reparaciones indican el motivo."},starting:{en:"Getting to know your home",de:"Dein Zuhause wird kennengelernt",fr:"D\xE9couverte de votre logement",nl:"Je huis wordt verkend",es:"Conociendo tu casa"},startingHint:{en:"This shows as soon as it is ready.",de:"Sobald alles bereit ist, erscheint es hier.",fr:"Tout s\u2019affichera d\xE8s que ce sera pr\xEAt.",nl:"Dit verschijnt zodra het klaar is.",es:"Aparecer\xE1 en cuanto est\xE9 listo."},noAccess:{en:"No access",de:"Kein Zugriff",fr:"Acc\xE8s refus\xE9",nl:"Geen toegang",es:"Sin acceso"},noAccessHint:{en:"Your account may not read the entities that Home Activity uses.",de:"Dein Konto darf die Entit\xE4ten von Home Activity nicht lesen.",fr:"Votre compte ne peut pas lire les entit\xE9s qu\u2019utilise Home Activity.",nl:"Je account mag de entiteiten die Home Activity gebruikt niet lezen.",es:"Tu cuenta no puede leer las entidades que usa Home Activity."},undo:{en:"Undo",de:"R\xFCckg\xE4ngig",fr:"Annuler",nl:"Ongedaan maken",es:"Deshacer"},dismiss:{en:"Dismiss",de:"Ausblenden",fr:"Masquer",nl:"Verbergen",es:"Descartar"},unexpected:{en:"Something went wrong: {message}",de:"Etwas ist schiefgegangen: {message}",fr:"Une erreur s\u2019est produite\xA0: {message}",nl:"Er is iets misgegaan: {message}",es:"Algo ha salido mal: {message}"}}});function O1(){let[e]=k2().split("-");return O4.find(H=>H===e)??"en"}function C5(e,H){return e.replace(/{(\w+)}/g,(C,V)=>H[V]?.toLocaleString(k2())??C)}function v(e){return(H,C={})=>{let V=e[H][O1()];if(typeof V=="string")return C5(V,C);let L=new Intl.PluralRules(O1()).select(Number(C.count));return C5(V[L]??V.other,C)}}var O4,k2,g=n(()=>{"use strict";O4=["en","de","fr","nl","es"],k2=()=>document.documentElement.lang||"en"});var s,_=n(()=>{"use strict";v0();g();s=v(x0)});function V5(e,H){return new Date(Date.parse(e)+H*24*R*1e3).toISOString().slice(0,10)}function E(e){let H=Math.floor(e/y),C=Math.floor(H/60);if(H<1)return s("underAMinute");if(C<1)return s("minutes",{minutes:H});if(C>=48)return s("days",{count:Math.floor(C/24)});let V=s("hours",{hours:C});return H%60?`${V} ${s("minutes",{minutes:H%60})}`:V}var y,R,f,H5,G=n(()=>{"use strict";_();y=60,R=3600,f=()=>Date.now()/1e3,H5=class{constructor({locale:H,config:C}){this.formats=new Map;let V=Intl.DateTimeFormat().resolvedOptions().timeZone;this.timeZone=H.time_zone==="local"?V:C.time_zone,this.language=H.language;let L=Intl.DateTimeFormat(H.time_format==="system"?[]:H.language,{hour:"numeric"}).resolvedOptions().hour12,M=H.time_format==="12"||H.time_format!=="24"&&L;this.hourCycle=M?"h12":"h23"}format(H,C,V=this.language){let L=V+JSON.stringify(C),{timeZone:M,hourCycle:r}=this,t=this.formats.get(L)??Intl.DateTimeFormat(V,{timeZone:M,hourCycle:r,...C});return this.formats.set(L,t),t.format(H*1e3)}time(H){return this.format(H,{hour:"numeric",minute:"2-digit"})}hour(H){return this.hourCycle==="h12"?this.hourAlone(H):this.time(H)}hourAlone(H){return this.format(H,{hour:"numeric"})}reading(H){return this.format(H,{hour:"2-digit",minute:"2-digit",hourCycle:"h23"},"en")}moment(H,C,V){let L=(t,o)=>Date.parse(`${t}T${o}Z`)/1e3,M=t=>L(this.date(t),this.reading(t)),r=L(H,C);return[r-24*R,r+24*R].map(t=>r-(M(t)-t)).filter(t=>M(t)===r).sort((t,o)=>Math.abs(t-V)-Math.abs(o-V))[0]}timeOfDay(H){return this.format(H*y,{hour:"numeric",minute:"2-digit",timeZone:"UTC"})}span({start:H,end:C}){return`${this.time(H)} \u2013 ${this.time(C)}`}date(H){return this.format(H,{dateStyle:"short"},"sv")}calendarDay(H){let C={weekday:"short",day:"numeric",month:"short",timeZone:"UTC"},V=H.slice(0,4)===this.date(f()).slice(0,4)?void 0:"numeric";return this.format(Date.parse(H)/1e3,{...C,year:V})}dayName(H){let C=this.date(f());return H===C?s("today"):H===V5(C,-1)?s("yesterday"):this.calendarDay(H)}dayOf(H){return this.dayName(this.date(H))}}});function y1(e,H,C){e.dispatchEvent(new CustomEvent(H,{detail:C,bubbles:!0,composed:!0}))}function V1(e){e.ctrlKey||e.metaKey||e.shiftKey||(e.preventDefault(),history.pushState(null,"",e.currentTarget.href),y1(window,"location-changed"))}function L1(e){let{code:H,message:C,translation_key:V}=e;return H==="unauthorized"?s("notAllowed"):H==="unknown_command"?s("notRunning"):!C||typeof H=="number"?s("connectionLost"):V?C:s("unexpected",{message:C})}var a1=n(()=>{"use strict";_()});var i2=n(()=>{"use strict"});var Z0,D5,c0,u0,A1,L5=n(()=>{"use strict";Z0="home-activity-undo",D5=()=>JSON.parse(sessionStorage.getItem(Z0)??"[]"),c0=e=>sessionStorage.setItem(Z0,JSON.stringify(e)),u0=({edit:e})=>c0(D5().filter(H=>H.edit!==e)),A1={steps:D5,add(e){c0([...D5(),e].slice(-50))},async undo(e,H){try{await e.undo(H.edit)}catch(C){throw C.translation_key==="cannot_undo"&&u0(H),C}u0(H)}}});var k,S0,k1,o2,Y=n(()=>{"use strict";_();g();k=e=>e.toLocaleString(k2(),{style:"percent"}),S0=(e,H=1)=>e.toLocaleString(k2(),{minimumFractionDigits:H,maximumFractionDigits:H}),k1=e=>s("sure",{percent:k(Math.min(e,.99))}),o2=e=>new Intl.ListFormat(O1()==="en"?"en-GB":O1()).format(e)});var b1,b2=n(()=>{b1={description:{en:"What everyone at home is doing, and why. Correct it in two taps.",de:"Was alle zu Hause gerade tun, und warum. Mit zweimal Tippen korrigiert.",fr:"Ce que chacun fait \xE0 la maison, et pourquoi. Se corrige en deux gestes.",nl:"Wat iedereen thuis doet, en waarom. Met twee tikken verbeterd.",es:"Qu\xE9 hace cada uno en casa y por qu\xE9. Se corrige con dos toques."},noSensor:{en:"No such activity sensor",de:"Diesen Aktivit\xE4tssensor gibt es nicht",fr:"Ce capteur d\u2019activit\xE9 n\u2019existe pas",nl:"Deze activiteitssensor bestaat niet",es:"Ese sensor de actividad no existe"},noSensorHint:{en:"{entity} is not one of Home Activity's. Edit the card to pick another.",de:"{entity} geh\xF6rt nicht zu Home Activity. Bearbeite die Karte und w\xE4hle einen anderen.",fr:"{entity} n\u2019appartient pas \xE0 Home Activity. Modifiez la carte pour en choisir un autre.",nl:"{entity} hoort niet bij Home Activity. Bewerk de kaart om een andere te kiezen.",es:"{entity} no es de Home Activity. Edita la tarjeta para elegir otro."},told:{en:"As told",de:"Wie angegeben",fr:"Comme indiqu\xE9",nl:"Zoals opgegeven",es:"Seg\xFAn lo indicado"},waiting:{en:"Ready after the next retrain",de:"Bereit nach dem n\xE4chsten Training",fr:"Pr\xEAt apr\xE8s le prochain entra\xEEnement",nl:"Klaar na de volgende training",es:"Listo tras el pr\xF3ximo entrenamiento"},blind:{en:"No sensor can be seen",de:"Kein Sensor ist erreichbar",fr:"Aucun capteur n\u2019est joignable",nl:"Geen sensor is bereikbaar",es:"No hay ning\xFAn sensor disponible"},why:{en:"Why?",de:"Warum?",fr:"Pourquoi\xA0?",nl:"Waarom?",es:"\xBFPor qu\xE9?"},wrong:{en:"Wrong?",de:"Falsch?",fr:"Erreur\xA0?",nl:"Fout?",es:"\xBFError?"},whyHeading:{en:"Why this answer?",de:"Warum diese Antwort?",fr:"Pourquoi cette r\xE9ponse\xA0?",nl:"Waarom dit antwoord?",es:"\xBFPor qu\xE9 esta respuesta?"},wrongHeading:{en:"What is happening?",de:"Was passiert gerade?",fr:"Que se passe-t-il\xA0?",nl:"Wat gebeurt er?",es:"\xBFQu\xE9 est\xE1 pasando?"},questions:{en:{one:"{count} question for you",other:"{count} questions for you"},de:{one:"{count} Frage an dich",other:"{count} Fragen an dich"},fr:{one:"{count} question pour vous",other:"{count} questions pour vous"},nl:{one:"{count} vraag voor je",other:"{count} vragen voor je"},es:{one:"{count} pregunta para ti",other:"{count} preguntas para ti"}},firstGuesses:{en:"These are first guesses. Teach it",de:"Das sind erste Vermutungen. Jetzt anlernen",fr:"Ce sont de premi\xE8res estimations. Apprenez-lui",nl:"Dit zijn eerste gissingen. Leer het bij",es:"Son primeras estimaciones. Ens\xE9\xF1ale"},todayFailed:{en:"Today could not be loaded.",de:"Der heutige Tag konnte nicht geladen werden.",fr:"La journ\xE9e n\u2019a pas pu \xEAtre charg\xE9e.",nl:"Vandaag kon niet worden geladen.",es:"No se ha podido cargar el d\xEDa de hoy."},todayLoading:{en:"Loading today",de:"Der heutige Tag wird geladen",fr:"Chargement de la journ\xE9e",nl:"Vandaag wordt geladen",es:"Cargando el d\xEDa de hoy"},openTimeline:{en:"Open today's timeline",de:"Heutige Zeitleiste \xF6ffnen",fr:"Ouvrir la chronologie du jour",nl:"Tijdlijn van vandaag openen",es:"Abrir la cronolog\xEDa de hoy"},todaySoFar:{en:"Today so far",de:"Heute bisher",fr:"La journ\xE9e jusqu\u2019ici",nl:"Vandaag tot nu toe",es:"Hoy hasta ahora"},automatic:{en:"Back to automatic",de:"Wieder automatisch",fr:"Revenir en automatique",nl:"Weer automatisch",es:"Volver a autom\xE1tico"},corrected:{en:"{name}: {activity}",de:"{name}: {activity}",fr:"{name}\xA0: {activity}",nl:"{name}: {activity}",es:"{name}: {activity}"},whereHeading:{en:"What is going on where",de:"Was wo passiert",fr:"Ce qui se passe, et o\xF9",nl:"Wat waar gebeurt",es:"Qu\xE9 pasa y d\xF3nde"},nowhere:{en:"Nothing is going on in any area",de:"In keinem Bereich ist etwas los",fr:"Il ne se passe rien dans les pi\xE8ces",nl:"In geen enkele ruimte gebeurt iets",es:"No pasa nada en ning\xFAn \xE1rea"},inArea:{en:"{area}: {activity}",de:"{area}: {activity}",fr:"{area}\xA0: {activity}",nl:"{area}: {activity}",es:"{area}: {activity}"},someoneThere:{en:"Someone is there",de:"Jemand ist da",fr:"Quelqu\u2019un est l\xE0",nl:"Er is iemand",es:"Hay alguien"}}});function Z(e){return i`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${e}></path></svg>`}function e5(e){return Z(k4[e.kind]??D3)}function q(e,H,C,V=!1){return i`<button class="round" aria-label=${H} title=${H} ?disabled=${V} @click=${C}>
    ${Z(e)}
  </button>`}var k4,D=n(()=>{"use strict";T();c();k4={bathroom:w3,bedroom:r3,dining_room:F3,hall:m3,kitchen:d3,living_room:R3,office:p3,outdoor:N3,resident:V3,toilet:q2,utility:I3}});function f0(e,H){if(e===null)return{name:s("unavailable"),colour:"#8e8e8e",glyph:Z(v3)};let C=H.find(r=>r.id===e)?.name??e,V=h0.get(e);if(V)return{name:C,colour:V[0],glyph:Z(V[1])};let L=H.filter(r=>!h0.has(r.id)).findIndex(r=>r.id===e),M=C.match(/[\p{L}\p{N}]/u)?.[0].toUpperCase();return{name:C,colour:g0[Math.max(L,0)%g0.length],glyph:i`<span class="icon initial" aria-hidden="true">${M}</span>`}}function w1({colour:e,glyph:H}){return i`<span class="badge" style="--colour:${e}">${H}</span>`}function a2({colour:e,glyph:H,name:C}){return i`<span class="tag" style="--colour:${e}">${H}<span>${C}</span></span>`}var h0,g0,z1=n(()=>{"use strict";T();c();_();D();h0=new Map([["away",["#78909c",x3]],["sleeping",["#5c6bc0",M3]],["cooking",["#ef6c00",y3]],["eating",["#b88a00",P3]],["washing_dishes",["#009688",B3]],["bathroom",["#00a0b5",s3]],["showering",["#1e88e5",b3]],["toileting",["#a1786a",q2]],["working",["#43a047",c3]],["watching_tv",["#ab47bc",E3]],["relaxing",["#ec407a",T3]],["other",["#8e8e8e",l3]]]),g0=["#e53935","#7e57c2","#8a9122","#0277bd","#c2185b","#2e7d62","#b5651d"]});var I,v1=n(()=>{"use strict";c();I=x`
  button, .button {
    display: inline-flex; align-items: center; justify-content: center; gap: 6px; flex: none;
    min-height: 40px; padding: 0 12px; border: 0; border-radius: 20px;
    background: none; color: var(--accent); font: inherit; font-weight: 500;
    text-decoration: none; cursor: pointer; -webkit-tap-highlight-color: transparent;
  }
  @media (hover: hover) {
    button:enabled:hover, .button:hover { background-image: linear-gradient(var(--faint) 0 0); }
  }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
  button:disabled { opacity: 0.4; cursor: default; }
  .tonal { padding: 0 16px; background-color: color-mix(in srgb, var(--primary-color) 14%, transparent); }
  .filled {
    padding: 0 18px;
    background-color: var(--primary-color); color: var(--text-primary-color);
  }
  .danger { color: var(--error-color); }
  .round { --icon: 24px; width: 40px; padding: 0; color: inherit; }
  .chip {
    --icon: 18px;
    max-width: 100%; min-height: 36px; border: 1px solid var(--line); border-radius: 8px;
    background-color: var(--surface); color: inherit;
  }
  .chip > :last-child { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .chip[aria-pressed="true"], .picker [aria-pressed="true"] {
    border-color: var(--colour);
    background-color: color-mix(in srgb, var(--colour) 16%, var(--surface));
  }
  .picker { display: grid; grid-template-columns: repeat(auto-fill, minmax(98px, 1fr)); gap: 8px; }
  .picker button {
    --icon: 24px;
    flex-direction: column; gap: 4px; min-height: 68px; padding: 6px 2px;
    border: 2px solid transparent; border-radius: 12px;
    background-color: var(--faint); color: inherit;
    font-size: 12px; font-weight: 400; overflow-wrap: anywhere;
  }
  .picker .icon { color: var(--colour); }
  .picker [aria-pressed="true"] { font-weight: 700; }
  select, input:is([type="date"], [type="time"]) {
    height: 40px; padding: 0 6px; border: 1px solid var(--line); border-radius: 8px;
    background: var(--surface); color: inherit; font: inherit;
  }
  summary { padding: 8px 0; color: var(--secondary-text-color); cursor: pointer; }
`});var B1,w2=n(()=>{B1={labelledDuring:{en:"Labelled {activity}, {span}",de:"Als {activity} markiert, {span}",fr:"\xC9tiquet\xE9 {activity}, {span}",nl:"Gelabeld als {activity}, {span}",es:"Etiquetado como {activity}, {span}"},labelled:{en:"Labelled {activity}",de:"Als {activity} markiert",fr:"\xC9tiquet\xE9 {activity}",nl:"Gelabeld als {activity}",es:"Etiquetado como {activity}"},deleted:{en:"Label deleted",de:"Markierung gel\xF6scht",fr:"\xC9tiquette supprim\xE9e",nl:"Label verwijderd",es:"Etiqueta eliminada"},skipped:{en:"Skipped",de:"\xDCbersprungen",fr:"Question pass\xE9e",nl:"Overgeslagen",es:"Omitida"},editLabel:{en:"Edit label",de:"Markierung bearbeiten",fr:"Modifier l\u2019\xE9tiquette",nl:"Label bewerken",es:"Editar la etiqueta"},whatHappened:{en:"What was happening?",de:"Was war da los?",fr:"Que se passait-il\xA0?",nl:"Wat gebeurde er?",es:"\xBFQu\xE9 estaba pasando?"},start:{en:"From",de:"Von",fr:"De",nl:"Van",es:"Desde"},end:{en:"To",de:"Bis",fr:"\xC0",nl:"Tot",es:"Hasta"},endBeforeStart:{en:"The end has to be after the start.",de:"Das Ende muss nach dem Beginn liegen.",fr:"La fin doit suivre le d\xE9but.",nl:"Het einde moet na het begin liggen.",es:"El final debe ser posterior al inicio."},delete:{en:"Delete",de:"L\xF6schen",fr:"Supprimer",nl:"Verwijderen",es:"Eliminar"},save:{en:"Save",de:"Speichern",fr:"Enregistrer",nl:"Opslaan",es:"Guardar"},confirm:{en:"Confirm",de:"Best\xE4tigen",fr:"Confirmer",nl:"Bevestigen",es:"Confirmar"},undone:{en:"Undone: {change}",de:"R\xFCckg\xE4ngig gemacht: {change}",fr:"Annul\xE9\xA0: {change}",nl:"Ongedaan gemaakt: {change}",es:"Deshecho: {change}"},dateOf:{en:"{edge}, date",de:"{edge}, Datum",fr:"{edge}, date",nl:"{edge}, datum",es:"{edge}, fecha"},timeOf:{en:"{edge}, time",de:"{edge}, Uhrzeit",fr:"{edge}, heure",nl:"{edge}, tijd",es:"{edge}, hora"},incomplete:{en:"Enter a whole date and time.",de:"Gib Datum und Uhrzeit vollst\xE4ndig ein.",fr:"Saisissez une date et une heure compl\xE8tes.",nl:"Vul een volledige datum en tijd in.",es:"Escribe una fecha y una hora completas."},skippedTime:{en:"The clocks went forward, so that time did not exist.",de:"Die Uhren wurden vorgestellt, diese Uhrzeit gab es nicht.",fr:"Cette heure n\u2019a pas exist\xE9, \xE0 cause du changement d\u2019heure.",nl:"De klok ging vooruit, dus die tijd bestond niet.",es:"Esa hora no existi\xF3 por el cambio de horario."},displaced:{en:"It took the place of {labels}.",de:"Daf\xFCr wurde ersetzt: {labels}.",fr:"Cela a remplac\xE9 {labels}.",nl:"Dit kwam in de plaats van {labels}.",es:"Ha sustituido a {labels}."},moreLabels:{en:"{count} more",de:"{count} weitere",fr:"{count} autres",nl:"nog {count}",es:"{count} m\xE1s"},unchanged:{en:"That time is labelled already. Tap a label to change it.",de:"Diese Zeit ist schon markiert. Tippe auf eine Markierung, um sie zu \xE4ndern.",fr:"Ce moment est d\xE9j\xE0 \xE9tiquet\xE9. Touchez une \xE9tiquette pour la modifier.",nl:"Die tijd is al gelabeld. Tik op een label om het te wijzigen.",es:"Ese tiempo ya est\xE1 etiquetado. Toca una etiqueta para cambiarla."},confirmed:{en:"Confirmed {activity}, {span}",de:"{activity} best\xE4tigt, {span}",fr:"Confirm\xE9\xA0: {activity}, {span}",nl:"{activity} bevestigd, {span}",es:"Confirmado: {activity}, {span}"},unrecorded:{en:"Nothing was recorded then, so this label teaches nothing.",de:"Damals wurde nichts aufgezeichnet, daher l\xE4sst sich aus dieser Markierung nichts lernen.",fr:"Rien n\u2019a \xE9t\xE9 enregistr\xE9 \xE0 ce moment-l\xE0\xA0: cette \xE9tiquette n\u2019apprend donc rien.",nl:"Er is toen niets vastgelegd, dus dit label leert het model niets.",es:"No se registr\xF3 nada entonces, as\xED que esta etiqueta no ense\xF1a nada."}}});function M5(e,{displaced:H}){if(!H.length)return;let C=H.slice(0,y0).map(L=>{let M=e.residents.length?`${e.who(L.resident)}, `:"";return`${e.activity(L.activity).name} (${M}${e.clock.span(L)})`}),V=H.length-y0;return O0("displaced",{labels:o2(V>0?[...C,O0("moreLabels",{count:V})]:C)})}var O0,y0,$5=n(()=>{"use strict";Y();g();w2();O0=v(B1),y0=4});var r5,k0=n(()=>{"use strict";g();r5=class{constructor(H,C){this.connection=H;this.timeZone=C}async send(H,C={}){try{return await this.connection.sendMessagePromise({type:`home_activity/${H}`,...C})}catch(V){throw await this.translated(V)}}async translated(H){let{translation_domain:C,translation_key:V}=H;if(!V)return H;let{resources:L}=await this.connection.sendMessagePromise({type:"frontend/get_translations",language:O1(),category:"exceptions",integration:C}),M=L[`component.${C}.exceptions.${V}.message`];return M?{...H,message:C5(M,H.translation_placeholders??{})}:H}today(){return this.send("today",{time_zone:this.timeZone})}explain(H){return this.send("explain",{resident:H,language:O1()})}correct(H,C){return this.send("correct",{resident:H,activity:C})}automatic(H){return this.send("automatic",{resident:H})}day(H){return this.send("day",{date:H,time_zone:this.timeZone})}labels({start:H,end:C}){return this.send("labels",{start:H,end:C})}saveLabel({id:H,start:C,end:V,activity:L,resident:M}){return this.send("save_label",{label:H??void 0,start:C,end:V,activity:L,resident:M})}confirm({start:H,end:C,activity:V,resident:L}){return this.send("confirm",{start:H,end:C,activity:V,resident:L})}deleteLabel(H){return this.send("delete_label",{label:H})}undo(H){return this.send("undo",{edit:H})}answer(H,C){return this.send("answer",{question:H,activity:C})}async model(){let H=await this.send("model");return{...H,error:H.error&&await this.translated(H.error)}}retrain(){return this.send("retrain")}cancelRetrain(){return this.send("cancel_retrain")}goBack(){return this.send("go_back")}gates(){return this.send("gates")}told(H){return this.send("told",{date:H,time_zone:this.timeZone})}}});var A2,N5=n(()=>{"use strict";A2=class{constructor(H,C){this.connection=H;this.receive=C;this.closed=!1;this.forget=()=>{clearTimeout(this.timer),this.unsubscribe=void 0};this.open=async()=>{this.forget();try{this.unsubscribe=await this.connection.subscribeMessage(this.receive,{type:"home_activity/subscribe"},{resubscribe:!1}),this.closed&&this.close()}catch(H){if(this.closed)return;let C=H.code==="unauthorized";this.receive({state:C?"unauthorized":"starting"}),C||(this.timer=window.setTimeout(this.open,5e3))}};H.addEventListener("ready",this.open),H.addEventListener("disconnected",this.forget),this.open()}close(){this.closed=!0,this.connection.removeEventListener("ready",this.open),this.connection.removeEventListener("disconnected",this.forget),this.unsubscribe?.().catch(()=>{}),this.forget()}}});function i5(e,{localize:H}){let[C,...V]=e.people;return{...e,people:[{...C,name:s("household")},...V],activities:e.activities.map(L=>{let M=`component.home_activity.entity.sensor.activity.state.${L.id}`;return L.named_by_user?L:{...L,name:H(M)||L.name}})}}var t5,W5=n(()=>{"use strict";_();z1();i2();t5=class{constructor(H,C,V){this.status=H;this.api=C;this.clock=V}get residents(){return this.status.people.slice(1)}activity(H){return f0(H,this.status.activities)}person(H){return this.status.people.find(C=>C.id===H)??this.status.people[0]}who(H){return H===""&&this.residents.length?s("everyone"):this.person(H).name}areas(H){return this.status.areas.filter(C=>H.includes(C.id))}}});function w0(e,H,C){return e.some(V=>H?.[V]!==C?.[V])}function B4(e,H){return w0([...b0,"localize","dockedSidebar"],e,H)}var w4,b0,P1,I5=n(()=>{"use strict";c();W();k0();G();N5();W5();w4=2e4,b0=["connection","locale","config"];P1=class extends O{connectedCallback(){super.connectedCallback(),this.ticker=window.setInterval(()=>this.requestUpdate("status",void 0),w4),this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),clearInterval(this.ticker),this.feed?.close(),this.feed=void 0}willUpdate(H){if(!this.hass)return;this.isConnected&&(this.feed??=new A2(this.hass.connection,V=>{this.status=V}));let C=H.get("hass");if(!this.tools||C&&w0(b0,this.hass,C)){let V=new H5(this.hass);this.tools=[new r5(this.hass.connection,V.timeZone),V]}this.home=this.status?.state==="ready"?new t5(i5(this.status,this.hass),...this.tools):void 0}};m([u({attribute:!1,hasChanged:B4})],P1.prototype,"hass",2),m([B()],P1.prototype,"status",2)});function M1(e,H){let C=V=>100*Math.min(Math.max((V-H.start)/(H.end-H.start),0),1);return`left:${C(e.start)}%;width:${C(e.end)-C(e.start)}%`}function T1(e,H="var(--primary-color)"){return i`<span class="meter" aria-hidden="true" style="--colour:${H}">
    <span style="width:${100*e}%"></span>
  </span>`}function o5(e){return e.map(H=>i`<span class="tag">${e5(H)}<span>${H.name}</span></span>`)}function a5(e,H,C,V){return H.length<2?A:i`<div class="wrap" role="group" aria-label=${e}>
    ${H.map(({id:L,name:M})=>i`<button class="chip" aria-pressed=${L===C} @click=${()=>V(L)}>
        ${L===C?Z(I2):A}<span>${M}</span>
      </button>`)}
  </div>`}function A5(e,H,C){return i`<div class="picker" role="group" aria-label=${s("activity")}>
    ${e.status.activities.map(({id:V})=>{let{colour:L,glyph:M,name:r}=e.activity(V);return i`<button style="--colour:${L}" aria-pressed=${V===C} @click=${()=>H(V)}>
        ${M}<span>${r}</span>
      </button>`})}
  </div>`}var K=n(()=>{"use strict";T();c();_();D()});function r1(e,H,C,V=A){return i`<div class="empty">
    <span class="badge">${Z(e)}</span>
    <h3>${H}</h3>
    <p class="muted">${C}</p>
    ${V}
  </div>`}function B2(e,H=s("loading")){return i`<div class="loading" role="status">
    ${Array.from({length:e},()=>i`<div class="bone"></div>`)}
    <span class="muted small">${H}</span>
  </div>`}function n5(e,H){let C=i`<button class="tonal" @click=${H}>${s("tryAgain")}</button>`;return i`<div class="problem" role="alert">
    ${r1(N2,s("notLoaded"),L1(e),C)}
  </div>`}function n1(e){return e?i`<p class="note problem" role="alert">${Z(N2)}${e}</p>`:A}function d5(e){let H=i`<a class="button tonal" href=${U5} @click=${V1}>${s("openSettings")}</a>`;switch(e?.state){case"not_set_up":return r1(Z3,s("notRunning"),s("notRunningHint"),H);case"failed":return r1(N2,s("failed"),s("failedHint"),H);case"starting":return r1($3,s("starting"),s("startingHint"));case"unauthorized":return r1(S3,s("noAccess"),s("noAccessHint"));default:return B2(3)}}var U5,t1=n(()=>{"use strict";T();c();a1();_();D();U5="/config/integrations/integration/home_activity"});var U,x1=n(()=>{"use strict";c();U=x`
  :host {
    --text: var(--primary-text-color);
    --surface: var(--card-background-color);
    --line: var(--divider-color);
    --faint: color-mix(in srgb, var(--text) 6%, transparent);
    /* The theme's primary colour is too pale to read as text on white. */
    --accent: color-mix(in srgb, var(--primary-color) 72%, var(--text));
    --colour: var(--primary-color);
    display: block;
    color: var(--text);
    line-height: 1.45;
  }
  * { box-sizing: border-box; }
  h1, h2, h3, p, ul { margin: 0; padding: 0; overflow-wrap: anywhere; }
  h2 { font-size: 18px; font-weight: 500; }
  h3 { font-size: 14px; font-weight: 500; }
  ul { list-style: none; }
  b { font-weight: 500; }
  .muted { color: var(--secondary-text-color); }
  .small { font-size: 12px; }
  .figure { font-variant-numeric: tabular-nums; white-space: nowrap; }
  .row { display: flex; align-items: center; gap: 12px; }
  .wrap { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; min-width: 0; }
  .stack { display: flex; flex-direction: column; gap: 16px; }
  .stack.tight { gap: 8px; }
  .grow { flex: 1; min-width: 0; }
  .cut, .tag > :last-child { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .hidden { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

  .icon { flex: none; width: var(--icon, 20px); height: var(--icon, 20px); fill: currentColor; }
  .initial {
    display: inline-grid; place-content: center;
    font-size: calc(var(--icon, 20px) * 0.85); font-weight: 700;
  }
  .badge {
    --icon: calc(var(--badge, 40px) * 0.58);
    display: grid; place-content: center; flex: none;
    width: var(--badge, 40px); height: var(--badge, 40px); border-radius: 50%;
    background: color-mix(in srgb, var(--colour) 20%, transparent);
  }
  .badge .icon, .tag .icon, .tinted > .icon { color: color-mix(in srgb, var(--colour) 85%, var(--text)); }
  .tag {
    --icon: 16px;
    display: inline-flex; align-items: center; gap: 6px; max-width: 100%; height: 26px;
    padding: 0 10px 0 8px; border-radius: 13px; font-size: 12px;
    background: color-mix(in srgb, var(--colour) 14%, transparent);
  }
  .meter { display: block; height: 6px; border-radius: 3px; background: var(--line); overflow: hidden; }
  .meter > span { display: block; height: 100%; border-radius: inherit; background: var(--colour); }
  .segment {
    --icon: 14px;
    display: flex; align-items: center; justify-content: center; gap: 4px; overflow: hidden;
    container-type: inline-size; background: var(--colour); color: #fff;
  }
  @container (max-width: 15px) { .segment > * { display: none; } }

  .note {
    display: flex; gap: 12px; padding: 12px; border-radius: 8px;
    background: color-mix(in srgb, var(--colour) 12%, transparent);
  }
  .note > .icon { color: var(--colour); }
  .problem { --colour: var(--error-color); }
  .empty {
    --badge: 56px;
    display: flex; flex-direction: column; align-items: center; gap: 8px;
    max-width: 440px; margin: auto; padding: 32px 16px; text-align: center;
  }
  .empty h3 { font-size: 16px; }
  .loading { display: grid; gap: 12px; padding: 16px; text-align: center; }
  .bone { height: 36px; border-radius: 8px; background: var(--faint); }
  @media (prefers-reduced-motion: no-preference) {
    .bone { animation: pulse 0.9s ease-in-out infinite alternate; }
    .meter > span { transition: width 0.3s; }
  }
  @keyframes pulse { to { opacity: 0.35; } }
`});function i1(){n2=R1}function P4(){return!!n2&&!!R1&&R1!==n2&&R1.timeStamp-n2.timeStamp<500&&Math.hypot(R1.clientX-n2.clientX,R1.clientY-n2.clientY)<24}function T4(e){P4()&&(e.stopImmediatePropagation(),e.type!=="touchstart"&&e.preventDefault())}var R1,n2,d2=n(()=>{"use strict";window.addEventListener("pointerdown",e=>{R1=e},!0);window.addEventListener("keydown",()=>{R1=void 0},!0);for(let e of["pointerdown","touchstart","touchend","mousedown","click"])window.addEventListener(e,T4,!0)});var P0,B0=n(()=>{P0={title:{en:"Title",de:"Titel",fr:"Titre",nl:"Titel",es:"T\xEDtulo"},entity:{en:"Whose activity",de:"Wessen Aktivit\xE4t",fr:"Activit\xE9 de qui",nl:"Wiens activiteit",es:"Actividad de qui\xE9n"},entityHint:{en:"Leave empty for the whole household.",de:"F\xFCr den ganzen Haushalt leer lassen.",fr:"Laissez vide pour tout le foyer.",nl:"Laat leeg voor het hele huishouden.",es:"D\xE9jalo vac\xEDo para todo el hogar."},show_residents:{en:"Show each resident",de:"Alle Bewohner anzeigen",fr:"Afficher chaque r\xE9sident",nl:"Elke bewoner tonen",es:"Mostrar a cada residente"},show_areas:{en:"Show what is going on where",de:"Anzeigen, was wo passiert",fr:"Afficher ce qui se passe, et o\xF9",nl:"Tonen wat waar gebeurt",es:"Mostrar qu\xE9 pasa y d\xF3nde"},show_today:{en:"Show today",de:"Heutigen Tag anzeigen",fr:"Afficher la journ\xE9e",nl:"Vandaag tonen",es:"Mostrar el d\xEDa de hoy"},notBoolean:{en:"{option} must be true or false",de:"{option} muss true oder false sein",fr:"{option} doit valoir true ou false",nl:"{option} moet true of false zijn",es:"{option} debe ser true o false"}}});function _5(e){for(let H of T0)if(typeof(e[H]??!0)!="boolean")throw new Error(z5("notBoolean",{option:H}))}async function F4(){let{hass:e}=document.querySelector("home-assistant"),H=await new Promise(C=>{let V=new A2(e.connection,L=>{V.close(),C(L)})});return H.state!=="ready"?[]:i5(H,e).people.flatMap(({entity_id:C,name:V})=>C?[{value:C,label:V}]:[])}async function R0(){return{schema:[{name:"title",selector:{text:{}}},{name:"entity",selector:{select:{mode:"dropdown",options:await F4()}}},...T0.map(e=>({name:e,default:!0,selector:{boolean:{}}}))],computeLabel:({name:e})=>z5(e),computeHelper:({name:e})=>e==="entity"?z5("entityHint"):void 0,assertConfig:_5}}var z5,T0,F0=n(()=>{"use strict";N5();W5();g();B0();z5=v(P0),T0=["show_residents","show_areas","show_today"]});function D0(e){let H=o5(e.areas(e.status.forwarded));return i`<ul class="wrap areas" aria-label=${E0("whereHeading")}>
    ${H.length?H.map(C=>i`<li>${C}</li>`):i`<li class="muted small">${E0("nowhere")}</li>`}
  </ul>`}var E0,$0=n(()=>{"use strict";c();g();b2();K();E0=v(b1)});var p5,N0,m5,W0=n(()=>{"use strict";p5="homeActivityDialog",N0=Promise.resolve(),m5=class{constructor(H,C){this.host=H;this.close=C;this.onMove=()=>{(history.state?.[p5]??0)<(this.depth??0)&&this.close()};H.addController(this)}async hostConnected(){await N0,this.host.isConnected&&(this.depth=(history.state?.[p5]??0)+1,history.pushState({[p5]:this.depth},""),window.addEventListener("popstate",this.onMove))}hostDisconnected(){window.removeEventListener("popstate",this.onMove),!(!this.depth||history.state?.[p5]!==this.depth)&&(N0=new Promise(H=>window.addEventListener("popstate",H,{once:!0})),history.back())}}});var F1,G5=n(()=>{"use strict";T();c();W();_();W0();v1();D();x1();d2();F1=class extends O{constructor(){super();this.heading="";this.subheading="";new m5(this,()=>this.dialog.close())}firstUpdated(){i1();let C=document.activeElement;for(;C?.shadowRoot?.activeElement;)C=C.shadowRoot.activeElement;this.opener=C,this.dialog.showModal()}disconnectedCallback(){super.disconnectedCallback(),i1(),this.opener?.focus({preventScroll:!0}),this.dialog?.close()}onPointerDown(C){C.target===this.dialog&&this.dialog.close()}render(){return i`<dialog
      aria-labelledby="heading"
      @close=${()=>this.dispatchEvent(new Event("closed"))}
      @mousedown=${this.onPointerDown}
    >
      <div class="sheet">
        <header class="row">
          ${q(U2,s("close"),()=>this.dialog.close())}
          <div class="grow">
            <h2 id="heading">${this.heading}</h2>
            <div class="muted">${this.subheading}</div>
          </div>
        </header>
        <div class="body"><slot></slot></div>
        <slot name="actions"></slot>
      </div>
    </dialog>`}};F1.styles=[U,I,x`
      :host { display: contents; }
      dialog {
        width: 480px; max-width: 100vw; max-height: none; padding: 0; border: 0;
        border-radius: var(--ha-dialog-border-radius, 24px);
        background: var(--surface); color: inherit;
        box-shadow: 0 8px 32px rgb(0 0 0 / 0.3);
      }
      dialog::backdrop { background: rgb(0 0 0 / 0.5); }
      .sheet { display: flex; flex-direction: column; max-height: 90dvh; }
      header { padding: 12px 24px 8px 12px; gap: 8px; }
      h2 { font-size: 20px; }
      .body { padding: 8px 24px 24px; overflow-y: auto; }
      ::slotted([slot="actions"]) { padding: 0 24px 20px; }
      @media (max-width: 500px) {
        dialog { width: 100vw; margin-bottom: 0; border-radius: 24px 24px 0 0; }
        .sheet { padding-bottom: env(safe-area-inset-bottom); }
        .body { padding-inline: 16px; }
        ::slotted([slot="actions"]) { padding-inline: 16px; }
      }
    `],m([u()],F1.prototype,"heading",2),m([u()],F1.prototype,"subheading",2),m([r2("dialog")],F1.prototype,"dialog",2),F1=m([h("home-activity-dialog")],F1)});var d1,I0,$,U0,z0=n(()=>{H2();d1={INITIAL:0,PENDING:1,COMPLETE:2,ERROR:3},I0=Symbol(),$=class{get taskComplete(){return this.t||(this.i===1?this.t=new Promise(((H,C)=>{this.o=H,this.h=C})):this.i===3?this.t=Promise.reject(this.l):this.t=Promise.resolve(this.u)),this.t}constructor(H,C,V){this.p=0,this.i=0,(this._=H).addController(this);let L=typeof C=="object"?C:{task:C,args:V};this.v=L.task,this.j=L.args,this.m=L.argsEqual??U0,this.k=L.onComplete,this.A=L.onError,this.autoRun=L.autoRun??!0,"initialValue"in L&&(this.u=L.initialValue,this.i=2,this.O=this.T?.())}hostUpdate(){this.autoRun===!0&&this.S()}hostUpdated(){this.autoRun==="afterUpdate"&&this.S()}T(){if(this.j===void 0)return;let H=this.j();if(!Array.isArray(H))throw Error("The args function must return an array");return H}async S(){let H=this.T(),C=this.O;this.O=H,H===C||H===void 0||C!==void 0&&this.m(C,H)||await this.run(H)}async run(H){let C,V;H??=this.T(),this.O=H,this.i===1?this.q?.abort():(this.t=void 0,this.o=void 0,this.h=void 0),this.i=1,this.autoRun==="afterUpdate"?queueMicrotask((()=>this._.requestUpdate())):this._.requestUpdate();let L=++this.p;this.q=new AbortController;let M=!1;try{C=await this.v(H,{signal:this.q.signal})}catch(r){M=!0,V=r}if(this.p===L){if(C===I0)this.i=0;else{if(M===!1){try{this.k?.(C)}catch{}this.i=2,this.o?.(C)}else{try{this.A?.(V)}catch{}this.i=3,this.h?.(V)}this.u=C,this.l=V}this._.requestUpdate()}}abort(H){this.i===1&&this.q?.abort(H)}get value(){return this.u}get error(){return this.l}get status(){return this.i}render(H){switch(this.i){case 0:return H.initial?.();case 1:return H.pending?.();case 2:return H.complete?.(this.value);case 3:return H.error?.(this.error);default:throw Error("Unexpected status: "+this.i)}}},U0=(e,H)=>e===H||e.length===H.length&&e.every(((C,V)=>!C2(C,H[V])))});var E1=n(()=>{z0()});var l5,E4,_1,_0=n(()=>{"use strict";E1();c();W();t2();G();a1();_();g();b2();v1();K();x1();l5=v(b1),E4=5*y,_1=class extends O{constructor(){super(...arguments);this.resident="";this.today=new $(this,{task:([C])=>C.today(),args:()=>{let{api:C,status:V}=this.home,{activity:L}=this.home.person(this.resident),M=Math.floor(f()/E4);return[C,V.model_revision,V.label_revision,L,M]}})}stretches(C){let{activity:V,since:L}=this.home.person(this.resident),M=C.stretches[this.resident]??[],r=Math.max(M.at(-1)?.end??C.start,L);return V&&r<f()?[...M,{activity:V,start:r,end:f()}]:M}render(){let C=this.today.value;if(this.today.status===d1.ERROR)return i`<div class="row muted small" role="alert">
        <span class="grow">${l5("todayFailed")}</span>
        <button @click=${()=>this.today.run()}>${s("tryAgain")}</button>
      </div>`;if(!C)return i`<div class="bone" role="status" aria-label=${l5("todayLoading")}></div>`;let{clock:V}=this.home,L=this.stretches(C),M=new Map;for(let{activity:r,start:t,end:o}of L)M.set(r,(M.get(r)??0)+o-t);return i`<a class="strip" href=${s1("/timeline",{resident:this.resident})} aria-label=${l5("openTimeline")} @click=${V1}>
        ${L.map(r=>{let{colour:t,glyph:o,name:a}=this.home.activity(r.activity);return i`<span class="segment" style="--colour:${t};${M1(r,C)}"
            title="${a}, ${V.span(r)}">${o}</span>`})}
      </a>
      <div class="hours muted" aria-hidden="true">
        ${[6,12,18].map(r=>{let t=C.start+r*R;return i`<span style=${M1({start:t,end:t},C)}>${V.hour(t)}</span>`})}
      </div>
      <ul class="wrap small" aria-label=${l5("todaySoFar")}>
        ${[...M].filter(([,r])=>r>=y).sort((r,t)=>t[1]-r[1]).map(([r,t])=>{let{colour:o,glyph:a,name:p}=this.home.activity(r);return i`<li class="tinted" style="--colour:${o}">
              ${a}<span class="cut">${p}</span><span class="muted figure">${E(t)}</span>
            </li>`})}
      </ul>`}};_1.styles=[U,I,x`
      .bone { height: 66px; }
      .strip {
        display: block; position: relative; height: 28px; overflow: hidden;
        border-radius: 8px; background: var(--faint); text-decoration: none;
      }
      .segment { position: absolute; height: 100%; }
      .hours { position: relative; height: 22px; padding-top: 2px; font-size: 11px; }
      .hours span { position: absolute; display: flex; justify-content: center; white-space: nowrap; }
      ul.wrap { gap: 2px 12px; }
      li { --icon: 14px; display: flex; align-items: center; gap: 4px; max-width: 100%; }
    `],m([u({attribute:!1})],_1.prototype,"home",2),m([u()],_1.prototype,"resident",2),_1=m([h("home-activity-today")],_1)});var D4,$4,D1,G0=n(()=>{"use strict";c();W();G();a1();L5();_();g();b2();v1();t1();x1();d2();D4=v(b1),$4=30*y,D1=class extends O{constructor(){super(...arguments);this.resident=""}async attempt(C){i1(),this.error=await C.then(()=>{},L1),this.requestUpdate()}render(){let{home:C,resident:V}=this,{name:L,activity:M}=C.person(V),r=A1.steps().findLast(({correction:p})=>p?.resident===V),{correction:t}=r??{},o=t?.activity===M&&f()-t.time<$4,a=(p,d)=>i`<button aria-label="${p}: ${L}" @click=${()=>this.attempt(d())}>${p}</button>`;return i`${o&&t.displaced?i`<p class="muted small" role="status">${t.displaced}</p>`:A}
      <div class="wrap">
        ${r&&o?a(s("undo"),()=>A1.undo(C.api,r)):A}
        ${a(D4("automatic"),()=>C.api.automatic(V))}
      </div>
      ${n1(this.error)}`}};D1.styles=[U,I,x`
      .wrap { gap: 0; margin-inline: -8px; }
      button { padding: 0 8px; }
    `],m([u({attribute:!1})],D1.prototype,"home",2),m([u()],D1.prototype,"resident",2),m([B()],D1.prototype,"error",2),D1=m([h("home-activity-told")],D1)});var Q0,q0=n(()=>{Q0={told:{en:"Someone said what is happening, and that holds for now.",de:"Jemand hat angegeben, was gerade passiert, und das gilt vorerst.",fr:"Quelqu\u2019un a indiqu\xE9 ce qui se passe, et cela vaut pour l\u2019instant.",nl:"Iemand heeft opgegeven wat er gebeurt, en dat geldt voorlopig.",es:"Alguien ha indicado qu\xE9 est\xE1 pasando, y eso vale por ahora."},nothing:{en:"No sensor stands out. It goes by the time of day and what came before.",de:"Kein Sensor sticht heraus. Es z\xE4hlen die Tageszeit und was vorher war.",fr:"Aucun capteur ne se d\xE9marque. L\u2019heure et ce qui pr\xE9c\xE8de font foi.",nl:"Geen sensor springt eruit. Het gaat af op het tijdstip en wat eraan voorafging.",es:"Ning\xFAn sensor destaca. Se gu\xEDa por la hora y por lo anterior."},for:{en:"Speaks for it",de:"Daf\xFCr spricht",fr:"Pour",nl:"Pleit ervoor",es:"A favor"},against:{en:"Speaks against it",de:"Dagegen spricht",fr:"Contre",nl:"Pleit ertegen",es:"En contra"},suggested:{en:"The sensors suggest",de:"Die Sensoren deuten auf",fr:"Les capteurs sugg\xE8rent",nl:"De sensoren wijzen op",es:"Los sensores sugieren"},alternatives:{en:"It could also be",de:"Es k\xF6nnte auch sein",fr:"Cela pourrait aussi \xEAtre",nl:"Het kan ook zijn",es:"Tambi\xE9n podr\xEDa ser"},activeAreas:{en:"Active areas",de:"Aktive Bereiche",fr:"Pi\xE8ces actives",nl:"Actieve ruimtes",es:"\xC1reas activas"}}});var G1,W4,s5,q1,j0=n(()=>{"use strict";E1();T();c();W();Y();g();q0();z1();v1();D();K();t1();x1();G1=v(Q0),W4=5e3,s5=(e,H,C)=>H.length?i`<section class="stack tight"><h3>${e}</h3><div class=${C}>${H}</div></section>`:A,q1=class extends O{constructor(){super(...arguments);this.resident="";this.explanation=new $(this,{task:([C])=>this.home.api.explain(C),args:()=>{let{activity:C,told:V}=this.home.person(this.resident);return[this.resident,C,V,this.home.status.label_revision]}})}connectedCallback(){super.connectedCallback(),this.timer=window.setInterval(()=>{this.explanation.status!==d1.PENDING&&this.explanation.run()},W4)}disconnectedCallback(){super.disconnectedCallback(),clearInterval(this.timer)}render(){let{status:C,value:V,error:L}=this.explanation;return C===d1.ERROR?n5(L,()=>this.explanation.run()):V?this.content(V):B2(3)}content(C){let V=this.home.activity(C.activity),L=C.source==="user",M=(t,o)=>a=>i`<div class="row tinted reason" style="--colour:${o}">
        ${Z(t)}<p class="grow">${a.text}</p>
      </div>`,r=C.runners_up.filter(({confidence:t})=>t>0).map(({activity:t,confidence:o})=>{let a=this.home.activity(t);return a2({...a,name:`${a.name} ${k(Math.min(o,.99))}`})});return i`<div class="stack">
      ${L&&!C.supporting.length?i`<p class="note">${Z(_2)}${G1("told")}</p>`:A}
      <div class="row">
        ${w1(V)}<h2 class="grow">${V.name}</h2>
        ${L?A:i`<span class="muted figure">${k1(C.confidence)}</span>`}
      </div>
      ${C.supporting.length||L?A:i`<p class="muted">${G1("nothing")}</p>`}
      ${s5(G1("for"),C.supporting.map(M(G2,"var(--success-color)")),"stack tight")}
      ${s5(G1("against"),C.opposing.map(M(O3,"var(--error-color)")),"stack tight")}
      ${s5(G1(L?"suggested":"alternatives"),r,"wrap")}
      ${s5(G1("activeAreas"),o5(this.home.areas(this.home.status.forwarded)),"wrap")}
    </div>`}};q1.styles=[U,I],m([u({attribute:!1})],q1.prototype,"home",2),m([u()],q1.prototype,"resident",2),q1=m([h("home-activity-why")],q1)});var J0={};H3(J0,{Card:()=>p1});var J,p1,K0,X0=n(()=>{"use strict";T();c();W();t2();G();a1();i2();L5();Y();g();b2();z1();v1();$5();D();I5();K();t1();x1();d2();F0();$0();G5();_0();G0();j0();J=v(b1),p1=class extends P1{constructor(){super(...arguments);this.config={}}setConfig(C){_5(C),this.config=C}getCardSize(){return 4+(this.home?.residents.length??0)}getGridOptions(){return{columns:12,min_columns:6,rows:"auto",min_rows:2}}render(){return i`<ha-card>
        ${this.config.title?i`<h1 class="cut">${this.config.title}</h1>`:A}
        ${this.home?this.content(this.home):d5(this.status)}
      </ha-card>
      ${this.home?this.dialog(this.home):A}`}content(C){let{entity:V,show_residents:L=!0,show_areas:M=!0,show_today:r=!0}=this.config,{people:t}=C.status,o=V?t.find(p=>p.entity_id===V):t[0];if(!o){let p=J("noSensorHint",{entity:V??""});return r1(L3,J("noSensor"),p)}let a=L&&o.id===""?C.residents:[];return i`<div class="stack content">
      <ul class="stack tight">
        ${[o,...a].map(p=>this.person(C,p,p===o))}
      </ul>
      ${M?D0(C):A}
      ${r?i`<home-activity-today .home=${C} .resident=${o.id}></home-activity-today>`:A}
      ${o.can_label?this.invitation(C,o):A}
    </div>`}person(C,V,L){let M=C.activity(V.activity),r=(t,o)=>i`<button
      aria-label="${o} ${V.name}"
      @click=${()=>{this.asking={what:t,resident:V.id}}}
    >${o}</button>`;return i`<li class="person ${L?"main":""}">
      ${w1(M)}
      <div class="answer">
        <div class="name muted small cut">${V.name}</div>
        <div class="activity">${M.name}</div>
        <div class="muted small">
          ${V.activity?`${V.told?J("told"):k1(V.confidence)} \xB7 ${E(f()-V.since)}`:V.waiting?J("waiting"):J("blind")}
        </div>
      </div>
      <div class="asks">
        ${V.activity?r("why",J("why")):A}
        ${V.can_label?r("wrong",J("wrong")):A}
      </div>
      ${V.told&&V.can_label?i`<home-activity-told .home=${C} .resident=${V.id}></home-activity-told>`:A}
    </li>`}invitation({status:{questions:C,taught:V}},{id:L}){return V&&!C.length?A:i`<a class="button tonal invitation" href=${s1("/timeline",{resident:L||void 0})} @click=${V1}>
      <span class="grow">
        ${C.length?J("questions",{count:C.length}):J("firstGuesses")}
      </span>
      ${Z(Y1)}
    </a>`}async correct(C,V,L){let M=await C.api.correct(V,L);M&&A1.add({edit:M.id,text:J("corrected",{name:C.who(V),activity:C.activity(L).name}),correction:{resident:V,activity:L,time:f(),displaced:M5(C,M)}})}dialog(C){if(!this.asking)return A;let{what:V,resident:L,error:M}=this.asking,r=C.person(L),t=()=>{this.asking=void 0};if(V==="why")return i`<home-activity-dialog heading=${J("whyHeading")} subheading=${r.name} @closed=${t}>
        <home-activity-why .home=${C} .resident=${L}></home-activity-why>
      </home-activity-dialog>`;let o=a=>{i1(),this.correct(C,L,a).then(t,p=>{this.asking&&={what:V,resident:L,error:L1(p)}})};return i`<home-activity-dialog heading=${J("wrongHeading")} subheading=${C.who(L)} @closed=${t}>
      <div class="stack">${n1(M)}${A5(C,o)}</div>
    </home-activity-dialog>`}};p1.getConfigForm=R0,p1.getStubConfig=()=>({}),p1.styles=[U,I,x`
      :host { height: 100%; }
      /* With a fixed height the card scrolls, and so stays clear of its neighbours. */
      ha-card { display: block; height: 100%; overflow-y: auto; scrollbar-width: thin; }
      h1 { padding: 16px 16px 0; font-size: var(--ha-card-header-font-size, 24px); font-weight: 400; }
      .content { container-type: inline-size; gap: 12px; padding: 16px; }
      /* The buttons go under the answer when there is no room for both. */
      .person { position: relative; display: flex; flex-wrap: wrap; align-items: center; gap: 0 12px; padding-inline-start: 68px; line-height: 1.3; }
      .person > .badge { position: absolute; inset-inline-start: 8px; top: 4px; }
      .answer { flex: 1 1 auto; min-width: 0; max-width: 100%; }
      .activity { font-weight: 500; overflow-wrap: anywhere; }
      .main { --badge: 56px; }
      .main > .badge { inset-inline-start: 0; top: 2px; }
      .main .activity { font-size: 22px; font-weight: 400; }
      .main:not(:last-child) { padding-bottom: 12px; margin-bottom: 4px; border-bottom: 1px solid var(--line); }
      .asks { display: flex; flex-wrap: wrap; margin-inline: -8px; }
      .asks button { padding: 0 8px; }
      home-activity-told { flex-basis: 100%; }
      @container (max-width: 320px) { home-activity-told { flex-basis: calc(100% + 60px); margin-inline-start: -60px; } }
      .areas { min-height: 26px; gap: 6px; }
      .areas li { max-width: 100%; }
      .invitation { padding-block: 6px; border-radius: 10px; padding-inline: 12px 8px; }
    `],m([B()],p1.prototype,"config",2),m([B()],p1.prototype,"asking",2),p1=m([h("home-activity-card")],p1);K0=window;K0.customCards??=[];K0.customCards.push({type:"home-activity-card",name:"Home Activity",get description(){return J("description")},preview:!0})});var C7,I4,P2,Y0,q5,H7,iH,oH,V7=n(()=>{e2();C7=Symbol.for(""),I4=e=>{if(e?.r===C7)return e?._$litStatic$},P2=(e,...H)=>({_$litStatic$:H.reduce((C,V,L)=>C+(M=>{if(M._$litStatic$!==void 0)return M._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${M}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(V)+e[L+1],e[0]),r:C7}),Y0=new Map,q5=e=>(H,...C)=>{let V=C.length,L,M,r=[],t=[],o,a=0,p=!1;for(;a<V;){for(o=H[a];a<V&&(M=C[a],(L=I4(M))!==void 0);)o+=L+H[++a],p=!0;a!==V&&t.push(M),r.push(o),a++}if(a===V&&r.push(H[V]),p){let d=r.join("$$lit$$");(H=Y0.get(d))===void 0&&(r.raw=r,Y0.set(d,H=r)),C=t}return e(H,...C)},H7=q5(i),iH=q5(y2),oH=q5(e0)});var L7=n(()=>{V7()});var M7,e7=n(()=>{M7={no_data:{en:"It has no history yet",de:"Sie hat noch keinen Verlauf",fr:"Elle n\u2019a pas encore d\u2019historique",nl:"Er is nog geen geschiedenis",es:"A\xFAn no tiene historial"},constant:{en:"It never changes",de:"Sie \xE4ndert sich nie",fr:"Elle ne change jamais",nl:"Verandert nooit",es:"Nunca cambia"},uninformative:{en:"It says nothing about any activity",de:"Sie sagt \xFCber keine Aktivit\xE4t etwas aus",fr:"Elle ne renseigne sur aucune activit\xE9",nl:"Zegt niets over een activiteit",es:"No dice nada de ninguna actividad"},new:{en:"It is new, and joins at the next retrain",de:"Sie ist neu und kommt beim n\xE4chsten Training dazu",fr:"Elle est nouvelle et servira au prochain entra\xEEnement",nl:"Is nieuw en doet mee vanaf de volgende training",es:"Es nueva y se usar\xE1 en el pr\xF3ximo entrenamiento"},excluded:{en:"It is left out in the options",de:"Sie ist in den Optionen ausgeschlossen",fr:"Elle est exclue dans les options",nl:"Is in de opties uitgesloten",es:"Est\xE1 excluida en las opciones"},unavailable:{en:"Unavailable for a day or more",de:"Seit mindestens einem Tag nicht verf\xFCgbar",fr:"Indisponible depuis au moins un jour",nl:"Al een dag of langer niet beschikbaar",es:"No disponible desde hace un d\xEDa o m\xE1s"},stuck:{en:"Seems to be stuck",de:"Scheint festzuh\xE4ngen",fr:"Semble bloqu\xE9e",nl:"Lijkt vast te zitten",es:"Parece atascada"},silent:{en:"Has gone silent",de:"Meldet nichts mehr",fr:"Ne signale plus rien",nl:"Meldt niets meer",es:"Ha dejado de informar"},noAreas:{en:"No areas yet",de:"Noch keine Bereiche",fr:"Pas encore de pi\xE8ces",nl:"Nog geen ruimtes",es:"A\xFAn no hay \xE1reas"},noAreasHint:{en:"Give your sensors an area in Home Assistant, and it appears here by itself.",de:"Ordne deine Sensoren in Home Assistant einem Bereich zu, dann erscheint er hier von selbst.",fr:"Attribuez une pi\xE8ce \xE0 vos capteurs dans Home Assistant, et elle appara\xEEtra ici.",nl:"Geef je sensoren een ruimte in Home Assistant, dan verschijnt die hier vanzelf.",es:"Asigna un \xE1rea a tus sensores en Home Assistant y aparecer\xE1 aqu\xED sola."},heldBackShare:{en:"held back",de:"zur\xFCckgehalten",fr:"retenu",nl:"tegengehouden",es:"retenido"},intro:{en:"Each area has a gate, which opens only when something there looks like an activity.",de:"Jeder Bereich hat einen Filter, der nur \xF6ffnet, wenn dort etwas nach einer Aktivit\xE4t aussieht.",fr:"Chaque pi\xE8ce a un filtre, qui ne s\u2019ouvre que si quelque chose y ressemble \xE0 une activit\xE9.",nl:"Elke ruimte heeft een filter, dat alleen opengaat als daar iets op een activiteit lijkt.",es:"Cada \xE1rea tiene un filtro, que solo se abre cuando algo all\xED parece una actividad."},introWhy:{en:"Holding the rest back keeps quiet rooms from confusing the answer.",de:"Der Rest wird zur\xFCckgehalten, damit ruhige R\xE4ume die Antwort nicht verf\xE4lschen.",fr:"Retenir le reste \xE9vite que les pi\xE8ces calmes brouillent la r\xE9ponse.",nl:"De rest wordt tegengehouden, zodat stille kamers het antwoord niet verstoren.",es:"Retener el resto evita que las habitaciones tranquilas confundan la respuesta."},open:{en:"Open now",de:"Jetzt offen",fr:"Ouvert",nl:"Nu open",es:"Abierto ahora"},closed:{en:"Closed now",de:"Jetzt zu",fr:"Ferm\xE9",nl:"Nu dicht",es:"Cerrado ahora"},noGate:{en:"Nothing here is in use, so this area has no gate yet.",de:"Hier wird nichts verwendet, daher hat dieser Bereich noch keinen Filter.",fr:"Rien n\u2019est utilis\xE9 ici, cette pi\xE8ce n\u2019a donc pas encore de filtre.",nl:"Hier wordt niets gebruikt, dus deze ruimte heeft nog geen filter.",es:"Aqu\xED no se usa nada, as\xED que esta \xE1rea a\xFAn no tiene filtro."},heldBack:{en:"Held back",de:"Zur\xFCckgehalten",fr:"Retenu",nl:"Tegengehouden",es:"Retenido"},ofTheTime:{en:"{percent} of the time",de:"{percent} der Zeit",fr:"{percent} du temps",nl:"{percent} van de tijd",es:"{percent} del tiempo"},opensFor:{en:"Opens for",de:"\xD6ffnet f\xFCr",fr:"S\u2019ouvre pour",nl:"Gaat open voor",es:"Se abre para"},noActivity:{en:"No activity in particular",de:"Keine bestimmte Aktivit\xE4t",fr:"Aucune activit\xE9 en particulier",nl:"Geen bepaalde activiteit",es:"Ninguna actividad en particular"},matters:{en:"What matters",de:"Was z\xE4hlt",fr:"Ce qui compte",nl:"Wat meetelt",es:"Lo que cuenta"},more:{en:"{count} more",de:"{count} weitere",fr:"{count} de plus",nl:"Nog {count}",es:"{count} m\xE1s"},ignored:{en:"Ignored ({count})",de:"Ignoriert ({count})",fr:"Ignor\xE9es ({count})",nl:"Genegeerd ({count})",es:"Ignoradas ({count})"}}});var C1,T2=n(()=>{"use strict";E1();c();W();a1();_();K();t1();C1=class extends O{constructor(){super(...arguments);this.resident=""}loaded(C,V){return C.status===d1.ERROR?i`<div class="card">${n5(C.error,()=>C.run())}</div>`:C.value===void 0?i`<div class="card">${B2(5)}</div>`:V(C.value)}whose(C,V=this.resident){return a5(s("whose"),C,V,L=>y1(this,"resident-chosen",L))}};m([u({attribute:!1})],C1.prototype,"home",2),m([u()],C1.prototype,"resident",2)});var H1,Q1=n(()=>{"use strict";c();v1();x1();H1=[U,I,x`
    .card {
      min-width: 0; padding: 16px;
      border: var(--ha-card-border-width, 1px) solid var(--ha-card-border-color, var(--line));
      border-radius: var(--ha-card-border-radius, 12px);
      background: var(--ha-card-background, var(--surface));
      box-shadow: var(--ha-card-box-shadow, none);
    }
    .columns {
      display: grid; gap: 16px;
      grid-template-columns: repeat(auto-fill, minmax(min(100%, 300px), 1fr));
    }
    .between { justify-content: space-between; }
    .lines > li { padding-block: 10px; border-top: 1px solid var(--line); }
    .lines > li:last-child { padding-bottom: 0; }
    .big { font-size: 28px; line-height: 1.2; }
    .stale { opacity: 0.5; }
  `]});var N,r7,R2,t7=n(()=>{"use strict";E1();T();c();W();Y();g();e7();z1();D();K();t1();T2();Q1();N=v(M7),r7=6,R2=class extends C1{constructor(){super(...arguments);this.gates=new $(this,{task:([C])=>C.gates(),args:()=>[this.home.api,this.home.status.model_revision]})}render(){if(this.home.status.areas.length)return this.loaded(this.gates,V=>this.content(V));let C=N("noAreasHint");return i`<div class="card">${r1(z2,N("noAreas"),C)}</div>`}content({reduction:C,gates:V}){return i`<div class="stack">
      <section class="card row intro">
        <div><div class="big figure">${k(C)}</div><div class="muted small">${N("heldBackShare")}</div></div>
        <p class="grow">
          ${N("intro")}
          <span class="muted">${N("introWhy")}</span>
        </p>
      </section>
      <div class="columns">
        ${this.home.status.areas.map(L=>{let M=V.find(({id:r})=>r===L.id);return M?this.area(L,M):A})}
      </div>
    </div>`}area(C,V){let L=this.home.status.forwarded.includes(C.id),[M,r]=[V.entities.slice(0,r7),V.entities.slice(r7)];return i`<section class="card stack" aria-label=${C.name}>
      <div class="row ${L?"":"closed"}">
        <span class="badge">${e5(C)}</span>
        <h2 class="grow">${C.name}</h2>
        <span class="tag"><span>${N(L?"open":"closed")}</span></span>
      </div>
      ${V.held_back===null?i`<p class="muted">${N("noGate")}</p>`:i`<div class="stack tight">
              <div class="row between"><h3>${N("heldBack")}</h3><span class="figure">${N("ofTheTime",{percent:k(V.held_back)})}</span></div>
              ${T1(V.held_back)}
            </div>
            <div class="stack tight">
              <h3>${N("opensFor")}</h3>
              <div class="wrap">
                ${V.opened_by.map(t=>a2(this.home.activity(t)))}
                ${V.opened_by.length?A:i`<span class="muted">${N("noActivity")}</span>`}
              </div>
            </div>`}
      ${M.length?i`<div>
              <h3>${N("matters")}</h3>${this.entities(M)}
              ${r.length?i`<details><summary>${N("more",{count:r.length})}</summary>${this.entities(r)}</details>`:A}
            </div>`:A}
      ${V.ignored.length?i`<details ?open=${V.ignored.length<=3}>
              <summary class="heading">${N("ignored",{count:V.ignored.length})}</summary>
              <ul>${V.ignored.map(({name:t,entity_id:o,reason:a})=>i`<li title=${o}>
                  <p>${t}</p><p class="muted small">${N(a)}</p>
                </li>`)}</ul>
            </details>`:A}
    </section>`}entities(C){return i`<ul>${C.map(({name:V,entity_id:L,importance:M,ailment:r})=>i`<li class="row" title=${L}>
        <div class="grow">
          <p>${V}</p>
          ${r?i`<p class="ailment tinted small">${Z(e3)}${N(r)}</p>`:A}
        </div>
        ${T1(M)}<span class="share muted small figure">${k(M)}</span>
      </li>`)}</ul>`}};R2.styles=[H1,x`
      .intro { gap: 20px; }
      .closed { --colour: var(--secondary-text-color); }
      li { margin-top: 6px; }
      li .meter { flex: none; width: 80px; }
      .share { width: 30px; text-align: end; }
      .heading { padding: 0; color: inherit; font-weight: 500; }
      .ailment { --colour: var(--warning-color); --icon: 14px; display: flex; align-items: center; gap: 4px; }
    `],R2=m([h("home-activity-areas")],R2)});var X,p2=n(()=>{"use strict";X=e=>e.reduce((H,C)=>H+C,0)});var m2,v5=n(()=>{m2={teach:{en:"Teach it on the timeline",de:"In der Zeitleiste anlernen",fr:"Lui apprendre sur la chronologie",nl:"Bijleren op de tijdlijn",es:"Ense\xF1arle en la cronolog\xEDa"},untested:{en:"Too few labels to say how good it is",de:"Zu wenige Markierungen f\xFCr eine Bewertung",fr:"Trop peu d\u2019\xE9tiquettes pour l\u2019\xE9valuer",nl:"Te weinig labels om het te beoordelen",es:"Faltan etiquetas para evaluarlo"},untestedTaught:{en:"It has learned from your labels, but a fair test needs labelled days that it did not train on. Label a little on a few more days.",de:"Es hat aus deinen Markierungen gelernt, aber ein fairer Test braucht markierte Tage, mit denen es nicht trainiert wurde. Markiere an ein paar weiteren Tagen etwas.",fr:"Il a appris de vos \xE9tiquettes, mais un test honn\xEAte demande des jours \xE9tiquet\xE9s qui n\u2019ont pas servi \xE0 l\u2019entra\xEEner. \xC9tiquetez un peu sur quelques jours de plus.",nl:"Het heeft van je labels geleerd, maar een eerlijke test vraagt gelabelde dagen waarop het niet is getraind. Label op nog een paar dagen iets.",es:"Ha aprendido de tus etiquetas, pero una prueba justa necesita d\xEDas etiquetados con los que no se haya entrenado. Etiqueta un poco en algunos d\xEDas m\xE1s."},starter:{en:"This is a starter model, which goes by what is true of most homes. Confirm or correct a few episodes a day, and it learns yours.",de:"Dies ist ein Startmodell, das sich danach richtet, was in den meisten Haushalten gilt. Best\xE4tige oder korrigiere t\xE4glich ein paar Abschnitte, dann lernt es deinen kennen.",fr:"C\u2019est un mod\xE8le de d\xE9part, fond\xE9 sur ce qui vaut dans la plupart des logements. Confirmez ou corrigez quelques \xE9pisodes par jour, et il apprendra le v\xF4tre.",nl:"Dit is een startmodel, dat afgaat op wat in de meeste huizen geldt. Bevestig of verbeter elke dag een paar episodes, dan leert het dat van jou.",es:"Es un modelo inicial, que se gu\xEDa por lo habitual en la mayor\xEDa de las casas. Confirma o corrige unos episodios al d\xEDa y aprender\xE1 la tuya."},testedOn:{en:"Tested on {duration} of your labels, from days that it did not train on.",de:"Getestet mit deinen Markierungen ({duration}) von Tagen, mit denen es nicht trainiert wurde.",fr:"Test\xE9 sur {duration} de vos \xE9tiquettes, prises dans des jours qui n\u2019ont pas servi \xE0 l\u2019entra\xEEner.",nl:"Getest op {duration} aan labels van jou, van dagen waarop het niet is getraind.",es:"Probado con {duration} de tus etiquetas, de d\xEDas con los que no se entren\xF3."},lastRetrain:{en:"What the last retrain changed",de:"Was das letzte Training ge\xE4ndert hat",fr:"Ce que le dernier entra\xEEnement a chang\xE9",nl:"Wat de laatste training heeft veranderd",es:"Qu\xE9 cambi\xF3 el \xFAltimo entrenamiento"},trainedAt:{en:"Model in use, trained: {day}, {time}",de:"Aktives Modell, trainiert: {day}, {time}",fr:"Mod\xE8le utilis\xE9, entra\xEEn\xE9\xA0: {day}, {time}",nl:"Model in gebruik, getraind: {day}, {time}",es:"Modelo en uso, entrenado: {day}, {time}"},importedAt:{en:"Model in use, imported: {day}, {time}",de:"Aktives Modell, importiert: {day}, {time}",fr:"Mod\xE8le utilis\xE9, import\xE9\xA0: {day}, {time}",nl:"Model in gebruik, ge\xEFmporteerd: {day}, {time}",es:"Modelo en uso, importado: {day}, {time}"},retraining:{en:"Retraining",de:"Training l\xE4uft",fr:"Entra\xEEnement en cours",nl:"Bezig met trainen",es:"Entrenando"},cancel:{en:"Cancel",de:"Abbrechen",fr:"Annuler",nl:"Annuleren",es:"Cancelar"},retrain:{en:"Retrain",de:"Neu trainieren",fr:"R\xE9entra\xEEner",nl:"Opnieuw trainen",es:"Reentrenar"},goBack:{en:"Go back a model",de:"Zum vorigen Modell",fr:"Revenir au mod\xE8le pr\xE9c\xE9dent",nl:"Terug naar vorig model",es:"Volver al modelo anterior"},adminOnly:{en:"It retrains by itself every night. Only an administrator can retrain it now.",de:"Es trainiert jede Nacht von selbst. Nur Administratoren k\xF6nnen es sofort neu trainieren.",fr:"Il se r\xE9entra\xEEne seul chaque nuit. Seul un administrateur peut le faire maintenant.",nl:"Het traint elke nacht vanzelf. Alleen een beheerder kan het nu opnieuw trainen.",es:"Se reentrena solo cada noche. Solo un administrador puede reentrenarlo ahora."},more:{en:"{count} more",de:"{count} weitere",fr:"{count} autres",nl:"nog {count}",es:"{count} m\xE1s"},keptUnproven:{en:"Nothing: the new model was not shown to be better, so this one stays.",de:"Nichts: Das neue Modell hat sich nicht als besser erwiesen, daher bleibt dieses.",fr:"Rien\xA0: le nouveau mod\xE8le ne s\u2019est pas montr\xE9 meilleur, celui-ci reste donc.",nl:"Niets: het nieuwe model bleek niet beter, dus dit blijft.",es:"Nada: el modelo nuevo no demostr\xF3 ser mejor, as\xED que se queda este."},keptSlightly:{en:"Nothing: on your labels the new model scored slightly worse, so this one stays.",de:"Nichts: Das neue Modell schnitt bei deinen Markierungen etwas schlechter ab, daher bleibt dieses.",fr:"Rien\xA0: sur vos \xE9tiquettes, le nouveau mod\xE8le a fait un peu moins bien, celui-ci reste donc.",nl:"Niets: op je labels scoorde het nieuwe model iets slechter, dus dit blijft.",es:"Nada: con tus etiquetas el modelo nuevo puntu\xF3 algo peor, as\xED que se queda este."},kept:{en:"Nothing: on your labels the new model scored worse ({worse} against {better}), so this one stays.",de:"Nichts: Das neue Modell schnitt bei deinen Markierungen schlechter ab ({worse} gegen\xFCber {better}), daher bleibt dieses.",fr:"Rien\xA0: sur vos \xE9tiquettes, le nouveau mod\xE8le a fait moins bien ({worse} contre {better}), celui-ci reste donc.",nl:"Niets: op je labels scoorde het nieuwe model slechter ({worse} tegen {better}), dus dit blijft.",es:"Nada: con tus etiquetas el modelo nuevo puntu\xF3 peor ({worse} frente a {better}), as\xED que se queda este."},first:{en:"This is the first model.",de:"Dies ist das erste Modell.",fr:"C\u2019est le premier mod\xE8le.",nl:"Dit is het eerste model.",es:"Este es el primer modelo."},about:{en:"{name}: {sentence}",de:"{name}: {sentence}",fr:"{name}\xA0: {sentence}",nl:"{name}: {sentence}",es:"{name}: {sentence}"},moreExamples:{en:{one:"It learned from {count} more example.",other:"It learned from {count} more examples."},de:{one:"Es hat aus {count} weiteren Beispiel gelernt.",other:"Es hat aus {count} weiteren Beispielen gelernt."},fr:{one:"Il a appris de {count} exemple de plus.",other:"Il a appris de {count} exemples de plus."},nl:{one:"Het leerde van {count} voorbeeld meer.",other:"Het leerde van {count} voorbeelden meer."},es:{one:"Ha aprendido de {count} ejemplo m\xE1s.",other:"Ha aprendido de {count} ejemplos m\xE1s."}},fewerExamples:{en:{one:"It has {count} example fewer.",other:"It has {count} examples fewer."},de:{one:"Es hat {count} Beispiel weniger.",other:"Es hat {count} Beispiele weniger."},fr:{one:"Il a {count} exemple de moins.",other:"Il a {count} exemples de moins."},nl:{one:"Het heeft {count} voorbeeld minder.",other:"Het heeft {count} voorbeelden minder."},es:{one:"Tiene {count} ejemplo menos.",other:"Tiene {count} ejemplos menos."}},firstScore:{en:"It has its first score.",de:"Es hat seine erste Bewertung.",fr:"Il a son premier score.",nl:"Het heeft zijn eerste score.",es:"Tiene su primera puntuaci\xF3n."},scoreMoved:{en:"Its score went from {before} to {after}.",de:"Seine Bewertung ging von {before} auf {after}.",fr:"Son score est pass\xE9 de {before} \xE0 {after}.",nl:"De score ging van {before} naar {after}.",es:"Su puntuaci\xF3n pas\xF3 de {before} a {after}."},learned:{en:"It now knows {names}.",de:"Es kennt jetzt {names}.",fr:"Il conna\xEEt maintenant {names}.",nl:"Het kent nu {names}.",es:"Ahora conoce {names}."},forgotten:{en:"It no longer knows {names}.",de:"Es kennt {names} nicht mehr.",fr:"Il ne conna\xEEt plus {names}.",nl:"Het kent {names} niet meer.",es:"Ya no conoce {names}."},nowUsed:{en:"It now uses {names}.",de:"Es verwendet jetzt {names}.",fr:"Il utilise maintenant {names}.",nl:"Het gebruikt nu {names}.",es:"Ahora usa {names}."},noLongerUsed:{en:"It no longer uses {names}.",de:"Es verwendet {names} nicht mehr.",fr:"Il n\u2019utilise plus {names}.",nl:"Het gebruikt {names} niet meer.",es:"Ya no usa {names}."},same:{en:"Nothing that shows: the examples, entities and scores are the same.",de:"Nichts Sichtbares: Beispiele, Entit\xE4ten und Bewertungen sind gleich.",fr:"Rien de visible\xA0: les exemples, les entit\xE9s et les scores sont les m\xEAmes.",nl:"Niets zichtbaars: de voorbeelden, entiteiten en scores zijn gelijk.",es:"Nada visible: los ejemplos, las entidades y las puntuaciones son iguales."},veryGood:{en:"Very good",de:"Sehr gut",fr:"Tr\xE8s bon",nl:"Zeer goed",es:"Muy bien"},good:{en:"Good",de:"Gut",fr:"Bon",nl:"Goed",es:"Bien"},fair:{en:"Fair",de:"M\xE4\xDFig",fr:"Moyen",nl:"Matig",es:"Regular"},poor:{en:"Poor",de:"Schwach",fr:"Faible",nl:"Zwak",es:"Mal"},was:{en:"was {grade}",de:"zuvor {grade}",fr:"avant\xA0: {grade}",nl:"was {grade}",es:"antes: {grade}"},tooFewToTest:{en:"Too few labels to test it on.",de:"Zu wenige Markierungen f\xFCr einen Test.",fr:"Trop peu d\u2019\xE9tiquettes pour le tester.",nl:"Te weinig labels om op te testen.",es:"Faltan etiquetas para probarlo."},noneToTest:{en:"No labels yet to test it on.",de:"Noch keine Markierungen f\xFCr einen Test.",fr:"Pas encore d\u2019\xE9tiquettes pour le tester.",nl:"Nog geen labels om op te testen.",es:"A\xFAn no hay etiquetas para probarlo."},notices:{en:"Notices {recall} of it, and is right {precision} of the times it says so.",de:"Erkennt {recall} davon und liegt in {precision} der F\xE4lle richtig, wenn es das meldet.",fr:"En rep\xE8re {recall}, et a raison {precision} des fois o\xF9 il l\u2019annonce.",nl:"Merkt er {recall} van op, en heeft in {precision} van de meldingen gelijk.",es:"Detecta el {recall} y acierta el {precision} de las veces que lo indica."},neverNoticed:{en:"Never noticed it in the test.",de:"Im Test nie erkannt.",fr:"Jamais rep\xE9r\xE9 pendant le test.",nl:"In de test nooit opgemerkt.",es:"Nunca lo detect\xF3 en la prueba."},mistakenFor:{en:"Mistaken for {names}.",de:"Verwechselt mit {names}.",fr:"Confondu avec {names}.",nl:"Verward met {names}.",es:"Se confunde con {names}."},examples:{en:{one:"{count} example",other:"{count} examples"},de:{one:"{count} Beispiel",other:"{count} Beispiele"},fr:{one:"{count} exemple",other:"{count} exemples"},nl:{one:"{count} voorbeeld",other:"{count} voorbeelden"},es:{one:"{count} ejemplo",other:"{count} ejemplos"}},notTested:{en:"Not tested",de:"Nicht getestet",fr:"Non test\xE9",nl:"Niet getest",es:"Sin probar"},needs:{en:{one:"Needs {count} example",other:"Needs {count} examples"},de:{one:"Braucht {count} Beispiel",other:"Braucht {count} Beispiele"},fr:{one:"Il faut {count} exemple",other:"Il faut {count} exemples"},nl:{one:"{count} voorbeeld nodig",other:"{count} voorbeelden nodig"},es:{one:"Necesita {count} ejemplo",other:"Necesita {count} ejemplos"}},needsMore:{en:{one:"Needs {count} more example",other:"Needs {count} more examples"},de:{one:"Braucht noch {count} Beispiel",other:"Braucht noch {count} Beispiele"},fr:{one:"Il faut encore {count} exemple",other:"Il faut encore {count} exemples"},nl:{one:"Nog {count} voorbeeld nodig",other:"Nog {count} voorbeelden nodig"},es:{one:"Necesita {count} ejemplo m\xE1s",other:"Necesita {count} ejemplos m\xE1s"}},needsSome:{en:"Needs more examples",de:"Braucht mehr Beispiele",fr:"Il faut plus d\u2019exemples",nl:"Meer voorbeelden nodig",es:"Necesita m\xE1s ejemplos"},eachActivity:{en:"Each activity",de:"Jede Aktivit\xE4t",fr:"Chaque activit\xE9",nl:"Elke activiteit",es:"Cada actividad"},notLearned:{en:"Not learned yet",de:"Noch nicht gelernt",fr:"Pas encore appris",nl:"Nog niet geleerd",es:"A\xFAn sin aprender"},notLearnedHint:{en:"Label a few examples of any that you want it to recognise.",de:"Markiere ein paar Beispiele f\xFCr alles, was es erkennen soll.",fr:"\xC9tiquetez quelques exemples de celles qu\u2019il doit reconna\xEEtre.",nl:"Label een paar voorbeelden van wat het moet herkennen.",es:"Etiqueta algunos ejemplos de las que quieras que reconozca."},score:{en:"Score",de:"Bewertung",fr:"Score",nl:"Score",es:"Puntuaci\xF3n"},scoreMeaning:{en:"How well it recognises each activity, on average. A rare one counts as much as a common one.",de:"Wie gut es die Aktivit\xE4ten im Mittel erkennt. Eine seltene z\xE4hlt so viel wie eine h\xE4ufige.",fr:"La qualit\xE9 moyenne de la reconnaissance de chaque activit\xE9. Une activit\xE9 rare compte autant qu\u2019une fr\xE9quente.",nl:"Hoe goed het elke activiteit gemiddeld herkent. Een zeldzame telt even zwaar als een veelvoorkomende.",es:"Lo bien que reconoce cada actividad, de media. Una poco frecuente cuenta igual que una habitual."},scoreOf:{en:"Score for {name}: {percent}",de:"Bewertung f\xFCr {name}: {percent}",fr:"Score pour {name}\xA0: {percent}",nl:"Score voor {name}: {percent}",es:"Puntuaci\xF3n de {name}: {percent}"},starterInUse:{en:"The starter model is in use",de:"Das Startmodell ist aktiv",fr:"Le mod\xE8le de d\xE9part est utilis\xE9",nl:"Het startmodel is in gebruik",es:"Se usa el modelo inicial"},starterDespiteLabels:{en:{one:"It goes by what is true of most homes, and has not learned from your {count} label. A retrain uses it.",other:"It goes by what is true of most homes, and has not learned from your {count} labels. A retrain uses them."},de:{one:"Es richtet sich danach, was in den meisten Haushalten gilt, und hat nicht aus deiner {count} Markierung gelernt. Ein neues Training nutzt sie.",other:"Es richtet sich danach, was in den meisten Haushalten gilt, und hat nicht aus deinen {count} Markierungen gelernt. Ein neues Training nutzt sie."},fr:{one:"Il se fonde sur ce qui vaut dans la plupart des logements, et n\u2019a pas appris de votre {count} \xE9tiquette. Un nouvel entra\xEEnement l\u2019utilisera.",other:"Il se fonde sur ce qui vaut dans la plupart des logements, et n\u2019a pas appris de vos {count} \xE9tiquettes. Un nouvel entra\xEEnement les utilisera."},nl:{one:"Het gaat af op wat in de meeste huizen geldt, en heeft niet van je {count} label geleerd. Een nieuwe training gebruikt het.",other:"Het gaat af op wat in de meeste huizen geldt, en heeft niet van je {count} labels geleerd. Een nieuwe training gebruikt ze."},es:{one:"Se gu\xEDa por lo habitual en la mayor\xEDa de las casas y no ha aprendido de tu {count} etiqueta. Al reentrenar la usar\xE1.",other:"Se gu\xEDa por lo habitual en la mayor\xEDa de las casas y no ha aprendido de tus {count} etiquetas. Al reentrenar las usar\xE1."}},notLearnedFrom:{en:{one:"This model has not learned from your {count} label of it.",other:"This model has not learned from your {count} labels of it."},de:{one:"Dieses Modell hat nicht aus deiner {count} Markierung dazu gelernt.",other:"Dieses Modell hat nicht aus deinen {count} Markierungen dazu gelernt."},fr:{one:"Ce mod\xE8le n\u2019a pas appris de votre {count} \xE9tiquette pour cette activit\xE9.",other:"Ce mod\xE8le n\u2019a pas appris de vos {count} \xE9tiquettes pour cette activit\xE9."},nl:{one:"Dit model heeft niet van je {count} label hiervoor geleerd.",other:"Dit model heeft niet van je {count} labels hiervoor geleerd."},es:{one:"Este modelo no ha aprendido de tu {count} etiqueta de esto.",other:"Este modelo no ha aprendido de tus {count} etiquetas de esto."}},wentBack:{en:"You went back to this model",de:"Du bist zu diesem Modell zur\xFCckgekehrt",fr:"Vous \xEAtes revenu \xE0 ce mod\xE8le",nl:"Je bent teruggegaan naar dit model",es:"Has vuelto a este modelo"},newerKept:{en:"The newer model is kept, and you can return to it.",de:"Das neuere Modell bleibt erhalten, du kannst dorthin zur\xFCckkehren.",fr:"Le mod\xE8le plus r\xE9cent est conserv\xE9, et vous pouvez y retourner.",nl:"Het nieuwere model is bewaard, en je kunt ernaar terug.",es:"El modelo m\xE1s reciente se conserva y puedes volver a \xE9l."},newerScore:{en:"Its score is {percent}.",de:"Seine Bewertung ist {percent}.",fr:"Son score est de {percent}.",nl:"De score daarvan is {percent}.",es:"Su puntuaci\xF3n es del {percent}."},goForward:{en:"Return to the newer model",de:"Zum neueren Modell",fr:"Retourner au mod\xE8le r\xE9cent",nl:"Naar het nieuwere model",es:"Volver al modelo m\xE1s reciente"},lastImport:{en:"What the import changed",de:"Was der Import ge\xE4ndert hat",fr:"Ce que l\u2019import a chang\xE9",nl:"Wat de import heeft veranderd",es:"Qu\xE9 cambi\xF3 la importaci\xF3n"}}});function Q5(e){let H=e.length-i7;return o2(H>1?[...e.slice(0,i7),b("more",{count:H})]:e)}function _4(e,{changes:H,rejected:C,newer:V,residents:L}){if(C){let{challenger:l,incumbent:S}=C;if(l===null||S===null||l>=S)return[b("keptUnproven")];let[z,m1]=[k(l),k(S)];return[b(z===m1?"keptSlightly":"kept",{worse:z,better:m1})]}if(V){let l=V.score===null?[]:[b("newerScore",{percent:k(V.score)})];return[b("newerKept"),...l]}if(!H)return[b("first")];let{learned:M,forgotten:r,now_used:t,no_longer_used:o}=H,a=l=>Q5(l.map(S=>e.activity(S).name)),d=[...L.flatMap(({id:l,score:S,previous_score:z,new_examples:m1})=>{let[D2,$2]=[z,S].map(X1=>X1!==null&&k(X1));return[m1>0&&b("moreExamples",{count:m1}),m1<0&&b("fewerExamples",{count:-m1}),$2&&!D2&&b("firstScore"),$2&&D2&&$2!==D2&&b("scoreMoved",{before:D2,after:$2})].map(X1=>X1&&L.length>1?b("about",{name:e.person(l).name,sentence:X1}):X1)}),M.length>0&&b("learned",{names:a(M)}),r.length>0&&b("forgotten",{names:a(r)}),t.length>0&&b("nowUsed",{names:Q5(t)}),o.length>0&&b("noLongerUsed",{names:Q5(o)})].filter(l=>!!l);return d.length?d:[b("same")]}function o7({rejected:e,newer:H,imported:C}){return b(e?"lastRetrain":H?"wentBack":C?"lastImport":"lastRetrain")}function a7(e,H){return i`<ul class="changes">${_4(e,H).map(C=>i`<li>${C}</li>`)}</ul>`}var b,i7,A7=n(()=>{"use strict";c();Y();g();v5();b=v(m2),i7=3});function j5(e){return e>=.9?P("veryGood"):e>=.75?P("good"):e>=.5?P("fair"):P("poor")}function G4(e,{score:H,mistaken_for:C,examples:V,labels:L}){if(!H){let r=L?P("notLearnedFrom",{count:L}):P("noneToTest");return i`<p class="muted">${V?P("tooFewToTest"):r}</p>`}let M=C.map(({activity:r,share:t})=>`${e.activity(r).name} (${k(t)})`);return i`<p>
      ${H.recall?P("notices",{recall:k(H.recall),precision:k(H.precision)}):P("neverNoticed")}
    </p>
    ${M.length?i`<p class="muted">${P("mistakenFor",{names:o2(M)})}</p>`:A}`}function q4(e,H,C){let V=e.activity(H.activity),{score:L,examples:M,previous_f1:r}=H,t=M||H.labels,o=L&&r!==null?j5(r):void 0;return i`<li class="result">
    ${w1(V)}
    <div class="name"><h3>${V.name}</h3><p class="muted small">${P("examples",{count:M})}</p></div>
    <div class="grade">
      ${L?i`<b>${j5(L.f1)}</b>
              ${o&&o!==j5(L.f1)?i`<span class="muted small">${P("was",{grade:o.toLowerCase()})}</span>`:A}
              ${T1(L.f1,V.colour)}`:i`<span class="muted">${P("notTested")}</span>`}
    </div>
    <div class="story">
      ${G4(e,H)}
      ${H.needs_examples?i`<span class="tag"><span>${t<C?P(t?"needsMore":"needs",{count:C-t}):P("needsSome")}</span></span>`:A}
    </div>
  </li>`}function n7(e,H,C){let{activities:V,score:L}=H,{name:M}=e.person(H.id),r=e.status.activities.filter(({id:t})=>!V.some(({activity:o})=>o===t)).map(({id:t})=>a2(e.activity(t)));return i`<section class="card stack tight">
    <div>
      <h2>${P("eachActivity")}</h2>
      ${L!==null&&C.residents.length>1?i`<p class="muted">${P("scoreOf",{name:M,percent:k(L)})}</p>`:A}
    </div>
    <ul class="lines">${V.map(t=>q4(e,t,C.enough_examples))}</ul>
    ${r.length?i`<div class="unknown stack tight">
            <div><h3>${P("notLearned")}</h3><p class="muted">${P("notLearnedHint")}</p></div>
            <div class="wrap">${r}</div>
          </div>`:A}
  </section>`}var P,d7,p7=n(()=>{"use strict";c();Y();g();v5();z1();K();P=v(m2);d7=x`
  .result { display: grid; grid-template-columns: 40px 150px 150px 1fr; gap: 4px 16px; align-items: center; }
  .unknown { padding-top: 12px; border-top: 1px solid var(--line); }
  .grade .meter { margin-top: 4px; }
  .story { display: grid; grid-template-columns: 1fr auto; align-items: center; padding-inline-start: 8px; }
  .story p { grid-column: 1; }
  .story .tag { --colour: var(--warning-color); grid-area: 1 / 2 / span 2; }
  @media (max-width: 1100px) {
    .result { grid-template-columns: 40px 1fr 130px; column-gap: 12px; }
    .story { display: block; grid-column: 2 / -1; padding: 0; }
    .story .tag { margin-top: 4px; }
  }
`});var F,l2,m7=n(()=>{"use strict";E1();T();c();W();t2();G();a1();p2();Y();g();v5();D();K();t1();d2();T2();Q1();A7();p7();F=v(m2),l2=class extends C1{constructor(){super(...arguments);this.cancelled=!1;this.info=new $(this,{task:([C])=>C.model(),args:()=>[this.home.api,this.home.status.model_revision,this.home.status.label_revision]})}async attempt(C){i1(),this.error=void 0,this.cancelled=!1;try{await C}catch(V){this.cancelled||(this.error=L1(V))}}cancel(){this.attempt(this.home.api.cancelRetrain()),this.cancelled=!0}render(){return this.loaded(this.info,C=>{let V=C.residents.find(({id:M})=>M===this.resident)??C.residents[0],L=C.residents.map(({id:M})=>this.home.person(M));return i`<div class="stack">
        <div class="top">
          <section class="card stack between">
            <div class="stack tight">${this.verdict(C)}</div>
            <div><a class="button tonal" href=${s1("/timeline",f1())} @click=${V1}>
              ${Z(k3)}${F("teach")}
            </a></div>
          </section>
          <section class="card stack between">${this.training(C)}</section>
        </div>
        ${this.whose(L,V?.id)}
        ${V?n7(this.home,V,C):A}
      </div>`})}verdict({score:C,labels:V,residents:L}){let{taught:M}=this.home.status,r=(o,a)=>i`<h2>${o}</h2><p class="muted">${a}</p>`;if(C===null)return M?r(F("untested"),F("untestedTaught")):V?r(F("starterInUse"),F("starterDespiteLabels",{count:V})):r(F("untested"),F("starter"));let t=X(L.map(({minutes:o})=>o))*y;return i`<h2>${F("score")}</h2>
      <div class="big score">${k(C)}</div>
      ${T1(C)}
      <p class="muted">${F("scoreMeaning")} ${t?F("testedOn",{duration:E(t)}):A}</p>`}training(C){let{clock:V,api:L,status:M}=this.home,{progress:r}=M,t=r!==null;return i`<div class="stack tight">
        <div>
          <h2>${o7(C)}</h2>
          <p class="muted">
            ${F(C.imported?"importedAt":"trainedAt",{day:V.dayOf(C.trained_at),time:V.time(C.trained_at)})}
          </p>
        </div>
        ${a7(this.home,C)}
        ${t?A:n1(this.error??C.error?.message)}
      </div>
      <div class="stack tight">
        ${t?i`<div role="progressbar" aria-label=${F("retraining")} aria-valuenow=${Math.round(100*r)}>
                <div class="row between small"><span>${F("retraining")}…</span><span class="figure">${k(r)}</span></div>
                ${T1(r)}
              </div>`:A}
        ${M.is_admin?i`<div class="wrap">
                <button class=${t?"tonal":"filled"} @click=${()=>t?this.cancel():this.attempt(L.retrain())}>
                  ${F(t?"cancel":"retrain")}
                </button>
                <button ?disabled=${t||!(C.changes||C.newer)} @click=${()=>this.attempt(L.goBack())}>${C.newer?F("goForward"):F("goBack")}</button>
              </div>`:i`<p class="muted small">${F("adminOnly")}</p>`}
      </div>`}};l2.styles=[H1,d7,x`
      .top { display: grid; gap: 16px; grid-template-columns: repeat(auto-fit, minmax(min(100%, 360px), 1fr)); }
      .changes { padding-inline-start: 18px; list-style: disc; }
    `],m([B()],l2.prototype,"error",2),l2=m([h("home-activity-model")],l2)});var l7,s7,v7=n(()=>{"use strict";l7=(e,H,C)=>e.send("routine",{resident:H,days:C,time_zone:e.timeZone}),s7=(e,H)=>e.send("forecast",{resident:H})});var u7,x7=n(()=>{u7={weeks:{en:{one:"{count} week",other:"{count} weeks"},de:{one:"{count} Woche",other:"{count} Wochen"},fr:{one:"{count} semaine",other:"{count} semaines"},nl:{one:"{count} week",other:"{count} weken"},es:{one:"{count} semana",other:"{count} semanas"}},period:{en:"Period",de:"Zeitraum",fr:"P\xE9riode",nl:"Periode",es:"Periodo"},noRoutine:{en:"No routine yet",de:"Noch keine Routine",fr:"Pas encore de routine",nl:"Nog geen routine",es:"A\xFAn no hay rutina"},noRoutineHint:{en:"Each day appears here as it is recognised. Look again tomorrow.",de:"Jeder Tag erscheint hier, sobald er erkannt wird. Schau morgen wieder vorbei.",fr:"Chaque journ\xE9e appara\xEEt ici une fois reconnue. Revenez demain.",nl:"Elke dag verschijnt hier zodra hij is herkend. Kijk morgen nog eens.",es:"Cada d\xEDa aparece aqu\xED a medida que se reconoce. Vuelve ma\xF1ana."},overNights:{en:{one:"Over {count} night",other:"Over {count} nights"},de:{one:"Aus {count} Nacht",other:"Aus {count} N\xE4chten"},fr:{one:"Sur {count} nuit",other:"Sur {count} nuits"},nl:{one:"Over {count} nacht",other:"Over {count} nachten"},es:{one:"En {count} noche",other:"En {count} noches"}},needsNights:{en:"Needs three nights",de:"Braucht drei N\xE4chte",fr:"Il faut trois nuits",nl:"Drie nachten nodig",es:"Necesita tres noches"},usualBed:{en:"Usual bedtime",de:"Meist im Bett um",fr:"Coucher habituel",nl:"Meestal naar bed om",es:"Suele acostarse a las"},usualWake:{en:"Usually up at",de:"Meist auf um",fr:"Lever habituel",nl:"Meestal op om",es:"Suele levantarse a las"},hoursADay:{en:"Hours a day",de:"Stunden pro Tag",fr:"Heures par jour",nl:"Uren per dag",es:"Horas al d\xEDa"},hoursADayHint:{en:"The daily average of each activity. Pick one to follow it from day to day.",de:"Der Tagesdurchschnitt jeder Aktivit\xE4t. W\xE4hle eine, um sie von Tag zu Tag zu verfolgen.",fr:"La moyenne quotidienne de chaque activit\xE9. Choisissez-en une pour la suivre jour apr\xE8s jour.",nl:"Het daggemiddelde van elke activiteit. Kies er een om die van dag tot dag te volgen.",es:"La media diaria de cada actividad. Elige una para seguirla d\xEDa a d\xEDa."},day:{en:"Day",de:"Tag",fr:"Jour",nl:"Dag",es:"D\xEDa"},hours:{en:"Hours",de:"Stunden",fr:"Heures",nl:"Uren",es:"Horas"},total:{en:"Total",de:"Gesamt",fr:"Total",nl:"Totaal",es:"Total"},nightBefore:{en:"The night before",de:"Die Nacht davor",fr:"La nuit pr\xE9c\xE9dente",nl:"De nacht ervoor",es:"La noche anterior"},byWeek:{en:"Week by week",de:"Woche f\xFCr Woche",fr:"Semaine par semaine",nl:"Week na week",es:"Semana a semana"},byWeekHint:{en:"The average day of each of the last eight weeks.",de:"Der durchschnittliche Tag jeder der letzten acht Wochen.",fr:"La journ\xE9e moyenne de chacune des huit derni\xE8res semaines.",nl:"De gemiddelde dag van elk van de laatste acht weken.",es:"El d\xEDa medio de cada una de las \xFAltimas ocho semanas."},weekOf:{en:"Week of",de:"Woche ab",fr:"Semaine du",nl:"Week van",es:"Semana del"},mean:{en:"A day",de:"Pro Tag",fr:"Par jour",nl:"Per dag",es:"Al d\xEDa"},wholeDays:{en:"Based on",de:"Grundlage",fr:"Sur",nl:"Op basis van",es:"Basado en"}}});function K5(e,H,C,V,L){let M=C.map(t=>X(V.map(o=>t.hours[o]??0))),r=Math.max(L?0:24,...M);return i`<table class=${L?"":"all"}>
    <tr class="muted small">
      <th scope="col">${H[0]}</th><th scope="col" class="hours">${H[1]}</th>
      <th scope="col" class="last">${H[2]}</th>
    </tr>
    ${C.map((t,o)=>{let a=M[o]?[E(M[o]*R)]:[],p=L?a:t.notes;return i`<tr>
        <th scope="row" class="small figure">${t.name}</th>
        <td><div class="bar">${V.map(d=>j4(e,d,t.hours[d],r))}</div></td>
        <td class="last muted small figure">${p.length?p.map(d=>i`<div>${d}</div>`):"\u2013"}</td>
      </tr>`})}
  </table>`}function j4(e,H,C,V){if(!C)return A;let{colour:L,glyph:M,name:r}=e.activity(H),t=`${r}, ${E(C*R)}`;return i`<span class="segment" role="img" aria-label=${t} title=${t}
    style="--colour:${L};width:${100*C/V}%">${M}<b class="small figure">${S0(C)}</b></span>`}var Z7,c7=n(()=>{"use strict";c();G();p2();Y();Z7=x`
  table { width: 100%; border-spacing: 0 4px; }
  th, td { padding: 0; font-weight: 400; text-align: start; white-space: nowrap; }
  th:first-child { padding-inline-end: 12px; }
  .hours { width: 100%; }
  .last { padding-inline-start: 12px; text-align: end; }
  .bar { display: flex; height: 26px; overflow: hidden; border-radius: 6px; background: var(--faint); }
  .segment { box-shadow: inset -1px 0 color-mix(in srgb, var(--surface) 60%, transparent); }
  table:not(.all) .segment b { display: none; }
  @container (max-width: 46px) { .segment b { display: none; } }
  @media (max-width: 600px) { .all .last { display: none; } }
`});var h7,S7=n(()=>{h7={title:{en:"The next 24 hours",de:"Die n\xE4chsten 24 Stunden",fr:"Les prochaines 24 heures",nl:"De komende 24 uur",es:"Las pr\xF3ximas 24 horas"},hint:{en:"The taller a colour, the likelier that activity.",de:"Je h\xF6her eine Farbe, desto wahrscheinlicher die Aktivit\xE4t.",fr:"Plus une couleur est haute, plus l\u2019activit\xE9 est probable.",nl:"Hoe hoger een kleur, hoe waarschijnlijker die activiteit.",es:"Cuanto m\xE1s alto es un color, m\xE1s probable es la actividad."},needsADay:{en:"The forecast starts once a whole day has been recognised.",de:"Die Vorhersage beginnt, sobald ein ganzer Tag erkannt wurde.",fr:"La pr\xE9vision commence d\xE8s qu\u2019une journ\xE9e enti\xE8re a \xE9t\xE9 reconnue.",nl:"De verwachting begint zodra een hele dag is herkend.",es:"La previsi\xF3n empieza cuando se ha reconocido un d\xEDa entero."},bedtime:{en:"Next bedtime",de:"N\xE4chste Schlafenszeit",fr:"Prochain coucher",nl:"Volgende bedtijd",es:"Hora de acostarse"},waking:{en:"Next waking",de:"N\xE4chstes Aufstehen",fr:"Prochain lever",nl:"Volgende keer opstaan",es:"Hora de levantarse"},return:{en:"Next return",de:"N\xE4chste Heimkehr",fr:"Prochain retour",nl:"Volgende thuiskomst",es:"Vuelta a casa"},likely:{en:"Likely {range}",de:"Meist {range}",fr:"Probablement {range}",nl:"Meestal {range}",es:"Probablemente {range}"}}});function f7(e,{forecast:H,next:C}){let V=Object.entries(C).flatMap(([L,M])=>M?[{kind:L,...M}]:[]).sort((L,M)=>L.time-M.time);return i`<section class="card stack forecast">
    <div>
      <h2>${F2("title")}</h2>
      <p class="muted">${F2(H?"hint":"needsADay")}</p>
    </div>
    ${V.length?i`<ul class="next">${V.map(L=>Y4(e,L.kind,L))}</ul>`:A}
    ${H?C9(e,H):A}
  </section>`}function Y4({clock:e},H,{time:C,earliest:V,latest:L}){return i`<li class="row">
    <span class="badge">${Z(J4[H])}</span>
    <div>
      <h3 class="muted">${F2(H)}</h3>
      <div class="big figure">${e.time(C)}</div>
      <div class="muted small">${F2("likely",{range:e.span({start:V,end:L})})}</div>
    </div>
  </li>`}function C9(e,{start:H,end:C,steps:V}){let L=e.status.activities.map(({id:d})=>d),M=d=>Math.max(...V.map(l=>l[d]??0)),r=[...new Set([...L,...V.flatMap(Object.keys)])].filter(M),t=V.map((d,l)=>{let S=H+l*(C-H)/V.length;return{index:l,time:S,text:`${e.clock.time(S)}: ${V9(e,d)}`}}),o=t.filter(({time:d})=>d%R===0),a=o.slice(2).filter((d,l)=>l%X4===0&&l<20),p=d=>{let{colour:l,glyph:S,name:z}=e.activity(d);return i`<li class="tag" style="--colour:${l}">${S}<span>${z}</span></li>`};return i`<div class="stack tight">
    <svg class="bands" viewBox="0 0 ${V.length} 1" preserveAspectRatio="none" aria-hidden="true">
      ${r.map((d,l)=>y2`<polygon fill=${e.activity(d).colour} points=${H9(V,r.slice(l))} />`)}
      ${t.map(({index:d,text:l})=>y2`<rect x=${d} width="1" height="1"><title>${l}</title></rect>`)}
    </svg>
    <div class="axis muted small figure" aria-hidden="true">
      ${a.map(({index:d,time:l})=>i`<span style="left:${100*d/V.length}%">${e.clock.time(l)}</span>`)}
    </div>
    <ul class="wrap" aria-hidden="true">${r.filter(d=>M(d)>=g7).map(p)}</ul>
    <ul class="hidden">${o.map(({text:d})=>i`<li>${d}</li>`)}</ul>
  </div>`}function H9(e,H){let C=e.map(L=>1-X(H.map(M=>L[M]??0))),V=C.map((L,M)=>`${M+.5},${L}`);return`0,1 0,${C[0]} ${V.join(" ")} ${e.length},${C.at(-1)} ${e.length},1`}function V9(e,H){return Object.entries(H).filter(([,C])=>C>=g7).sort((C,V)=>V[1]-C[1]).slice(0,3).map(([C,V])=>`${e.activity(C).name} ${k(V)}`).join(", ")}var F2,J4,g7,X4,O7,y7=n(()=>{"use strict";T();c();G();p2();Y();g();S7();D();F2=v(h7),J4={bedtime:Q2,waking:j2,return:u3},g7=.02,X4=4;O7=x`
  .forecast { position: relative; }
  .next { display: flex; flex-wrap: wrap; gap: 12px 40px; }
  .bands { width: 100%; height: 180px; border-radius: 8px; }
  .bands rect { fill: transparent; }
  .bands rect:hover { fill: color-mix(in srgb, var(--surface) 35%, transparent); }
  .axis { position: relative; height: 24px; margin-top: -8px; }
  .axis span { position: absolute; bottom: 0; translate: -50%; }
  .axis span::before {
    content: ""; position: absolute; left: 50%; top: -6px; height: 5px; border-left: 1px solid;
  }
  @media (max-width: 600px) {
    .next { column-gap: 24px; }
    .next .badge { display: none; }
  }
`});function r9(e){let H=e.filter(L=>X(Object.values(L.hours))>=e9),C=H.length?H:e,V=L=>X(C.map(M=>M.hours[L]??0))/C.length;return[...new Set(e.flatMap(L=>Object.keys(L.hours)))].map(L=>[L,V(L)]).sort((L,M)=>M[1]-L[1])}var w,L9,e9,M9,j1,k7=n(()=>{"use strict";E1();T();c();W();G();v7();p2();_();g();x7();D();K();t1();T2();Q1();c7();y7();w=v(u7),L9=()=>[1,2,4,8].map(e=>({id:`${7*e}`,name:w("weeks",{count:e})})),e9=20,M9=5*y;j1=class extends C1{constructor(){super(...arguments);this.period="14";this.routine=new $(this,{task:([C,V,L])=>l7(C,V,Number(L)),args:()=>{let{api:C,status:V}=this.home;return[C,this.resident,this.period,V.label_revision,V.model_revision]}});this.outlook=new $(this,{task:([C,V])=>s7(C,V),args:()=>{let{api:C,status:V}=this.home;return[C,this.resident,this.home.person(this.resident).activity,V.label_revision,V.model_revision,Math.floor(f()/M9)]}})}render(){return i`<div class="stack">
      ${this.whose(this.home.status.people)}
      ${this.loaded(this.outlook,C=>f7(this.home,C))}
      ${a5(w("period"),L9(),this.period,C=>{this.period=C})}
      ${this.loaded(this.routine,C=>this.content(C))}
    </div>`}content({days:C,weeks:V,usual:L}){if(!C.length){let a=w("noRoutineHint");return i`<div class="card">${r1(W2,w("noRoutine"),a)}</div>`}let M=(a,p,d,l)=>i`<section class="card row" style="--colour:${p}">
        <span class="badge">${Z(a)}</span>
        <div class="grow">
          <h3 class="muted">${d}</h3>
          <div class="big figure">${l===void 0?"\u2013":this.home.clock.timeOfDay(l)}</div>
          <div class="muted small">${L?w("overNights",{count:L.nights}):w("needsNights")}</div>
        </div>
      </section>`,r=r9(C),t=r.find(([a])=>a===this.only)?.[0],o=t?[t]:r.map(([a])=>a);return i`<div class="tiles">
        ${M(Q2,"#5c6bc0",w("usualBed"),L?.bed)}
        ${M(j2,"#ef6c00",w("usualWake"),L?.wake)}
      </div>
      <section class="card stack">
        <div>
          <h2>${w("hoursADay")}</h2>
          <p class="muted">${w("hoursADayHint")}</p>
        </div>
        <div class="wrap" role="group" aria-label=${s("activity")}>
          ${r.map(([a,p])=>this.key(a,p,a===t))}
        </div>
        ${this.byDay(C,o,!!t)}
      </section>
      ${V.length?this.byWeek(V,o,!!t):A}`}key(C,V,L){let{colour:M,glyph:r,name:t}=this.home.activity(C);return i`<button class="chip tinted key" style="--colour:${M}" aria-pressed=${L} @click=${()=>{this.only=L?void 0:C}}>
      ${r}<span class="cut">${t}</span><span class="muted">${E(V*R)}</span>
    </button>`}byDay(C,V,L){let{clock:M}=this.home,r=C.map(({date:o,hours:a,nights:p})=>({name:M.dayName(o),hours:a,notes:p.map(d=>M.span(d))})),t=w(L?"total":"nightBefore");return K5(this.home,[w("day"),w("hours"),t],r,V,L)}byWeek(C,V,L){let M=C.map(({monday:a,hours:p,days:d})=>({name:this.home.clock.calendarDay(a),hours:p,notes:[s("days",{count:d})]})),r=L?[]:C.flatMap(a=>Object.keys(a.hours)),t=[...new Set([...V,...r])],o=w(L?"mean":"wholeDays");return i`<section class="card stack trend">
      <div>
        <h2>${w("byWeek")}</h2>
        <p class="muted">${w("byWeekHint")}</p>
      </div>
      ${K5(this.home,[w("weekOf"),w("hours"),o],M,t,L)}
    </section>`}};j1.styles=[H1,Z7,O7,x`
      .tiles { display: grid; grid-template-columns: 1fr 1fr; gap: 16px; }
      .key { gap: 4px; padding: 0 8px; font-size: 12px; font-weight: 400; }
      .key > :last-child { flex: none; }
      @media (max-width: 600px) {
        .tiles { gap: 8px; }
        .tiles .badge { display: none; }
      }
    `],m([B()],j1.prototype,"period",2),m([B()],j1.prototype,"only",2),j1=m([h("home-activity-routine")],j1)});var $1,E2=n(()=>{$1={previousDay:{en:"Previous day",de:"Vorheriger Tag",fr:"Jour pr\xE9c\xE9dent",nl:"Vorige dag",es:"D\xEDa anterior"},nextDay:{en:"Next day",de:"N\xE4chster Tag",fr:"Jour suivant",nl:"Volgende dag",es:"D\xEDa siguiente"},day:{en:"Day",de:"Tag",fr:"Jour",nl:"Dag",es:"D\xEDa"},labelsFailed:{en:"The labels could not be loaded.",de:"Die Markierungen konnten nicht geladen werden.",fr:"Les \xE9tiquettes n\u2019ont pas pu \xEAtre charg\xE9es.",nl:"De labels konden niet worden geladen.",es:"No se han podido cargar las etiquetas."},addLabel:{en:"Add label",de:"Markieren",fr:"\xC9tiqueter",nl:"Labelen",es:"Etiquetar"},zoomOut:{en:"Zoom out",de:"Verkleinern",fr:"Zoom arri\xE8re",nl:"Uitzoomen",es:"Alejar"},zoomIn:{en:"Zoom in",de:"Vergr\xF6\xDFern",fr:"Zoom avant",nl:"Inzoomen",es:"Acercar"},recognised:{en:"Recognised",de:"Erkannt",fr:"Reconnu",nl:"Herkend",es:"Reconocido"},nothingRecognised:{en:"Nothing was recognised on this day",de:"An diesem Tag wurde nichts erkannt",fr:"Rien n\u2019a \xE9t\xE9 reconnu ce jour-l\xE0",nl:"Op deze dag is niets herkend",es:"No se reconoci\xF3 nada este d\xEDa"},labels:{en:"Labels",de:"Markierungen",fr:"\xC9tiquettes",nl:"Labels",es:"Etiquetas"},gateOpen:{en:"Gate open",de:"Filter offen",fr:"Filtre ouvert",nl:"Filter open",es:"Filtro abierto"},sensorChanges:{en:"Sensor changes",de:"Sensor\xE4nderungen",fr:"Changements des capteurs",nl:"Sensorwijzigingen",es:"Cambios de los sensores"},dragTip:{en:"Drag along Labels to add one. Drag an end to resize.",de:"Ziehe entlang der Markierungen, um eine hinzuzuf\xFCgen. Ziehe an einem Ende, um die L\xE4nge zu \xE4ndern.",fr:"Faites glisser le long des \xE9tiquettes pour en ajouter une. Tirez une extr\xE9mit\xE9 pour l\u2019ajuster.",nl:"Sleep langs Labels om er een toe te voegen. Sleep een uiteinde om de lengte te wijzigen.",es:"Arrastra por Etiquetas para a\xF1adir una. Arrastra un extremo para ajustarla."},dragHere:{en:"Drag here to label",de:"Zum Markieren hier ziehen",fr:"Glissez ici pour \xE9tiqueter",nl:"Sleep hier om te labelen",es:"Arrastra aqu\xED para etiquetar"},noLabels:{en:"No labels",de:"Keine Markierungen",fr:"Aucune \xE9tiquette",nl:"Geen labels",es:"Sin etiquetas"},fromSource:{en:"from {source}",de:"von {source}",fr:"de {source}",nl:"van {source}",es:"de {source}"},forEveryone:{en:"for everyone",de:"f\xFCr alle",fr:"pour tout le monde",nl:"voor iedereen",es:"para todos"},noChange:{en:"No sensor changed",de:"Kein Sensor hat sich ge\xE4ndert",fr:"Aucun capteur n\u2019a chang\xE9",nl:"Geen sensor is veranderd",es:"Ning\xFAn sensor cambi\xF3"},changes:{en:{one:"{count} change",other:"{count} changes"},de:{one:"{count} \xC4nderung",other:"{count} \xC4nderungen"},fr:{one:"{count} changement",other:"{count} changements"},nl:{one:"{count} wijziging",other:"{count} wijzigingen"},es:{one:"{count} cambio",other:"{count} cambios"}},openFor:{en:"open for {duration}",de:"{duration} offen",fr:"ouvert pendant {duration}",nl:"{duration} open",es:"abierto durante {duration}"},neverOpen:{en:"never open",de:"nie offen",fr:"jamais ouvert",nl:"nooit open",es:"nunca abierto"},openDuring:{en:"Open {span}",de:"Offen {span}",fr:"Ouvert {span}",nl:"Open {span}",es:"Abierto {span}"},episodes:{en:"Episodes",de:"Abschnitte",fr:"\xC9pisodes",nl:"Episodes",es:"Episodios"},confirmed:{en:"Confirmed",de:"Best\xE4tigt",fr:"Confirm\xE9",nl:"Bevestigd",es:"Confirmado"},was:{en:"Was {activity}",de:"War: {activity}",fr:"C\u2019\xE9tait\xA0: {activity}",nl:"Was: {activity}",es:"Era: {activity}"},confirm:{en:"Confirm",de:"Best\xE4tigen",fr:"Confirmer",nl:"Bevestigen",es:"Confirmar"},confirmThis:{en:"Confirm {episode}",de:"Best\xE4tigen: {episode}",fr:"Confirmer\xA0: {episode}",nl:"Bevestigen: {episode}",es:"Confirmar: {episode}"},correctThis:{en:"Correct {episode}",de:"Korrigieren: {episode}",fr:"Corriger\xA0: {episode}",nl:"Verbeteren: {episode}",es:"Corregir: {episode}"},pickResident:{en:"Pick a resident to confirm what they did.",de:"W\xE4hle eine Person, um zu best\xE4tigen, was sie getan hat.",fr:"Choisissez un r\xE9sident pour confirmer ce qu\u2019il a fait.",nl:"Kies een bewoner om te bevestigen wat die deed.",es:"Elige a un residente para confirmar lo que hizo."},confirmHint:{en:"Confirm what was right, and correct what was not.",de:"Best\xE4tige, was stimmte, und korrigiere den Rest.",fr:"Confirmez ce qui \xE9tait juste et corrigez le reste.",nl:"Bevestig wat klopte en verbeter de rest.",es:"Confirma lo que era correcto y corrige lo dem\xE1s."},residentsLabels:{en:"the residents\u2019 labels",de:"den Markierungen der Bewohner",fr:"l\u2019\xE9tiquetage des r\xE9sidents",nl:"de labels van de bewoners",es:"las etiquetas de los residentes"}}});var b7,x5,w7=n(()=>{b7=e=>(...H)=>({_$litDirective$:e,values:H}),x5=class{constructor(H){}get _$AU(){return this._$AM._$AU}_$AT(H,C,V){this._$Ct=H,this._$AM=C,this._$Ci=V}_$AS(H,C){return this.update(H,C)}update(H,C){return this.render(...C)}}});var i9,J5,B7=n(()=>{e2();w7();i9={},J5=b7(class extends x5{constructor(){super(...arguments),this.ot=i9}render(e,H){return H()}update(e,[H,C]){if(Array.isArray(H)){if(Array.isArray(this.ot)&&this.ot.length===H.length&&H.every((V,L)=>V===this.ot[L]))return o1}else if(this.ot===H)return o1;return this.ot=Array.isArray(H)?Array.from(H):H,this.render(H,C)}})});var P7=n(()=>{B7()});function T7(e){return J5(e,()=>{let H=Math.max(...e,4),C=e.map((V,L)=>V?`M${L+.15} 1v${-Math.sqrt(V/H).toFixed(2)}h.7V1z`:"");return i`<svg class="bars" viewBox="0 0 ${e.length} 1" preserveAspectRatio="none" aria-hidden="true">
      <path d=${C.join("")}></path>
    </svg>`})}function o9({entities:e}){return e.length?e.map(({name:H,changes:C})=>i`<div class="title entity muted small" title=${H}><span>${H}</span></div>
      <div class="lane" role="img" aria-label="${H}: ${s2("changes",{count:X(C)})}">${T7(C)}</div>`):i`<div class="title"></div><div class="lane"><span class="hint muted small">${s2("noChange")}</span></div>`}function R7(e,H,C,V){return e.status.areas.map(({id:L,name:M})=>{let r=H.areas.find(a=>a.id===L);if(!r)return A;let t=X(r.open.map(({start:a,end:p})=>p-a)),o=`${t?s2("openFor",{duration:E(t)}):s2("neverOpen")}, ${s2("changes",{count:X(r.changes)})}`;return i`<div class="title">
        <button class="area" title=${M} aria-expanded=${L===C} @click=${()=>V(L)}>
          ${Z(L===C?a3:Y1)}<span>${M}</span>
        </button>
      </div>
      <div class="lane" role="img" aria-label="${M}: ${o}">
        ${J5([r,e.clock],()=>r.open.map(a=>i`<span class="open" style=${M1(a,H)} title=${s2("openDuring",{span:e.clock.span(a)})}></span>`))}
        ${T7(r.changes)}
      </div>
      ${L===C?o9(r):A}`})}var s2,F7,E7=n(()=>{"use strict";T();c();P7();G();p2();g();E2();D();K();s2=v($1);F7=x`
  .area {
    --icon: 16px;
    justify-content: start; gap: 2px; width: 100%; min-height: 32px; padding: 0; border-radius: 4px;
    color: inherit; font-size: 13px; font-weight: 400; outline-offset: -2px;
  }
  .entity { padding-inline-start: 18px; }
  .area span, .entity span {
    max-height: 2.3em; overflow: hidden; text-overflow: ellipsis; line-height: 1.15; text-align: start;
  }
  .open {
    background: color-mix(in srgb, var(--primary-color) 24%, transparent);
    border-top: 2px solid var(--primary-color);
  }
  .lane .open { position: absolute; top: 4px; bottom: 0; }
  .bars {
    position: absolute; bottom: 0; width: 100%; height: 20px; pointer-events: none;
    fill: var(--secondary-text-color);
  }
  .legend { gap: 4px 16px; margin-top: 12px; }
  .legend i { display: inline-block; width: 14px; height: 12px; margin-inline-end: 6px; vertical-align: -1px; }
  .legend .busy { background: repeating-linear-gradient(90deg, currentColor 0 2px, transparent 2px 4px); }
  .tip { flex: 1 1 260px; text-align: end; }
  @media (max-width: 600px) {
    .area { font-size: 12px; }
    .entity { padding-inline-start: 4px; font-size: 11px; }
    .tip { text-align: start; }
  }
`});var D7,$7=n(()=>{"use strict";c();D7=x`
  :host { --title: 132px; }
  .tools { align-items: start; gap: 4px; margin-bottom: 8px; }
  .tools .wrap { gap: 4px; }
  .scroller { overflow-x: auto; scrollbar-width: thin; direction: ltr; scroll-padding-left: var(--title); }
  .lanes {
    position: relative; display: grid; grid-template-columns: var(--title) minmax(0, 1fr);
    width: calc(var(--title) + (100% - var(--title)) * var(--zoom));
    user-select: none; -webkit-user-select: none;
  }
  .title {
    position: sticky; left: 0; z-index: 2; display: flex; align-items: center; min-width: 0;
    padding-inline-end: 6px; background: var(--surface);
  }
  .axis { position: relative; height: 22px; overflow: hidden; font-size: 11px; }
  .axis span { position: absolute; bottom: 0; padding: 0 0 2px 4px; border-left: 1px solid var(--line); white-space: nowrap; }
  .lane {
    position: relative; min-height: 32px; border-bottom: 1px solid var(--line);
    background: linear-gradient(90deg, var(--faint) 1px, transparent 0) 0 0 / var(--tick) 100%;
  }
  .tall { height: 52px; }
  .labels { background-color: color-mix(in srgb, var(--text) 3%, transparent); }
  /* A sideways swipe here labels. Everywhere else it scrolls. */
  .editable, .editable * { touch-action: pan-y; }
  .editable { cursor: crosshair; }
  .hint {
    position: sticky; left: var(--title); display: inline-flex; align-items: center;
    height: 100%; padding-inline: 12px; pointer-events: none;
  }
  .overlay { position: absolute; inset: 22px 0 0 var(--title); pointer-events: none; overflow: hidden; }
  .mark {
    position: absolute; height: 100%; min-width: 6px; border: 2px solid var(--warning-color); border-radius: 4px;
    background: color-mix(in srgb, var(--warning-color) 15%, transparent);
  }
  .future {
    position: absolute; height: 100%; border-left: 2px solid var(--error-color);
    background: repeating-linear-gradient(135deg, var(--faint) 0 1px, transparent 1px 7px);
  }

  .block {
    --icon: 16px;
    position: absolute; top: 6px; bottom: 6px; gap: 4px; min-width: 2px; min-height: 0; padding: 0;
    container-type: inline-size; border-radius: 4px;
    background-color: color-mix(in srgb, var(--colour) 30%, var(--surface));
    box-shadow: inset 0 -3px var(--colour), 0 0 0 0.5px var(--surface);
    color: inherit; font-size: 12px;
  }
  .face {
    position: sticky; left: calc(var(--title) + 6px); right: 6px;
    display: flex; align-items: center; gap: 4px; min-width: 0; pointer-events: none;
  }
  .face .icon { color: color-mix(in srgb, var(--colour) 65%, var(--text)); }
  .block:focus-visible { z-index: 1; }
  .labels .fixed {
    background-image: repeating-linear-gradient(135deg, var(--faint) 0 4px, transparent 4px 8px);
  }
  @container (max-width: 76px) { .block .name { display: none; } }
  @container (max-width: 15px) { .block .icon { display: none; } }
  .handle { position: absolute; top: 0; bottom: 0; width: min(10px, 30%); cursor: ew-resize; }
  .handle.start { left: 0; }
  .handle.end { right: 0; }
  .handle::after {
    content: ""; position: absolute; inset: 12px calc(50% - 1px) 14px;
    border-radius: 1px; background: var(--text); opacity: 0;
  }
  .block:hover .handle::after { opacity: 0.6; }
  @media (pointer: coarse) {
    .handle { width: min(20px, 30%); }
    @container (min-width: 36px) { .handle::after { opacity: 0.4; } }
  }
  .ghost {
    position: absolute; z-index: 3; top: 3px; bottom: 3px; display: flex; justify-content: center;
    border: 2px solid var(--primary-color); border-radius: 6px; pointer-events: none;
    background: color-mix(in srgb, var(--primary-color) 25%, transparent);
  }
  .ghost b {
    position: absolute; bottom: calc(100% + 6px); padding: 2px 8px; border-radius: 4px;
    background: var(--text); color: var(--surface);
  }
  @media (max-width: 600px) {
    :host { --title: 88px; }
    h3.title { font-size: 12px; }
  }
`});function n9({label:e,edge:H},C){let V={...e,[H]:C},{start:L,end:M}=V.start<V.end?V:e;return{start:L,end:M,label:e}}function d9(e,H){let C=H.pointerType==="mouse"?0:Math.abs(H.clientY-e.clientY);return Math.abs(H.clientX-e.clientX)>=Math.max(a9,C)}var a9,A9,u5,N7=n(()=>{"use strict";G();a9=4,A9=5;u5=class{constructor(H){this.host=H;this.claim=H=>{this.current&&H.cancelable&&H.preventDefault()}}begin(H,C,V){if(H.button!==0||!H.isPrimary)return;let L=this.timeAt(H,C),M=new AbortController,r=(a,p)=>window.addEventListener(a,p,{signal:M.signal}),t=a=>{this.current=a,this.host.requestUpdate()},o=()=>{M.abort(),t()};r("pointermove",a=>{if(!this.current&&!d9(H,a))return;C.setPointerCapture(H.pointerId);let p=this.timeAt(a,C);t(V?n9(V,p):{start:Math.min(L,p),end:Math.max(L,p)})}),r("pointerup",async()=>{M.abort(),this.current&&this.current.start<this.current.end&&await this.host.dropped(this.current),t()}),r("pointercancel",o),r("keydown",a=>a.key==="Escape"&&o())}timeAt({clientX:H},C){let{start:V,end:L}=this.host.day,{left:M,width:r}=C.getBoundingClientRect(),t=(L-V)/r,o=V+(H-M)*t,a=t>30?5*y:y,[p]=this.host.edges().filter(l=>Math.abs(l-o)<=A9*t).sort((l,S)=>Math.abs(l-o)-Math.abs(S-o)),d=p??Math.round(o/a)*a;return Math.max(V,Math.min(d,L,Math.floor(f()/y)*y))}}});function X5(e){let H=[...e.currentTarget.querySelectorAll("button")].sort((L,M)=>Number(L.dataset.start)-Number(M.dataset.start)),C=H.indexOf(e.target),V={ArrowLeft:C-1,ArrowRight:C+1,Home:0,End:H.length-1}[e.key];V!==void 0&&(e.preventDefault(),H[V]?.focus())}var W7=n(()=>{"use strict"});var Q,p9,I7,j,U7=n(()=>{"use strict";T();c();W();G();Y();g();E2();v1();D();K();x1();E7();$7();N7();W7();Q=v($1),p9=16,I7="(max-width: 600px)",j=class extends O{constructor(){super(...arguments);this.labels=[];this.resident="";this.zoom=matchMedia(I7).matches?4:1;this.drag=new u5(this)}get episodes(){return this.day.episodes[this.resident]??[]}get editable(){return this.home.person(this.resident).can_label}get mark(){let{marked:C,day:V}=this;return C&&C.start<V.end&&V.start<C.end?C:void 0}edges(){return[...this.episodes,...this.labels].flatMap(({start:C,end:V})=>[C,V])}async dropped({start:C,end:V,label:L}){L?(C!==L.start||V!==L.end)&&await this.editor.save({...L,start:C,end:V}):this.editor.open({start:C,end:V,resident:this.resident})}updated(C){if(!(C.has("day")&&C.get("day")?.date!==this.day.date)&&!(C.has("marked")&&this.marked))return;let{start:L,end:M}=this.day,r=this.mark?.start??f()-R;if(r>M)return;let{scrollWidth:t,clientWidth:o}=this.scroller;this.scroller.scrollLeft=(r-L)/(M-L)*t-o/2}async zoomBy(C){let{scrollLeft:V,scrollWidth:L,clientWidth:M}=this.scroller,r=(V+M/2)/L;this.zoom*=C,await this.updateComplete,this.scroller.scrollLeft=r*this.scroller.scrollWidth-M/2}render(){let{home:C,day:V}=this,L=(V.end-V.start)/R,M=Math.ceil((matchMedia(I7).matches?4:2)/this.zoom),r=Array.from({length:Math.ceil(L/M)},(o,a)=>V.start+a*M*R),t=o=>{this.expanded=o===this.expanded?void 0:o};return i`<div class="row tools">
        <div class="wrap grow"><slot></slot></div>
        ${q(h3,Q("zoomOut"),()=>this.zoomBy(1/2),this.zoom===1)}
        ${q(g3,Q("zoomIn"),()=>this.zoomBy(2),this.zoom===p9)}
      </div>
      <div class="scroller">
        <div class="lanes" style="--zoom:${this.zoom};--tick:${100*M/L}%">
          <div class="title"></div>
          <div class="axis muted" aria-hidden="true">
            ${r.map(o=>i`<span style=${M1({start:o,end:o},V)}>${C.clock.hour(o)}</span>`)}
          </div>
          <h3 class="title">${Q("recognised")}</h3>
          <div class="lane tall" role="group" aria-label=${Q("recognised")} @keydown=${X5}>
            ${this.episodes.map((o,a)=>this.episode(o,a))}
            ${this.episodes.length?A:this.hint(Q("nothingRecognised"))}
          </div>
          <h3 class="title">${Q("labels")}</h3>
          ${this.labelLane()}
          ${R7(C,V,this.expanded,t)}
          <div class="overlay">
            ${this.mark?i`<div class="mark" style=${M1(this.mark,V)}></div>`:A}
            ${f()<V.end?i`<div class="future" style=${M1({start:f(),end:V.end},V)}></div>`:A}
          </div>
        </div>
      </div>
      <div class="wrap legend muted small">
        <span><i class="open"></i>${Q("gateOpen")}</span><span><i class="busy"></i>${Q("sensorChanges")}</span>
        ${this.editable?i`<span class="tip">${Q("dragTip")}</span>`:A}
      </div>`}hint(C){return i`<span class="hint muted small">${C}</span>`}block(C,V,L,M,r=A){let{colour:t,glyph:o,name:a}=this.home.activity(C.activity),p=[a,this.home.clock.span(C),V].filter(Boolean).join(", ");return i`<button class="block ${M?"":"fixed"}" style="--colour:${t};${M1(C,this.day)}"
      aria-label=${p} title=${p} data-start=${C.start} tabindex=${L?0:-1}
      @click=${M??(()=>this.editor.tell({text:p}))}
    ><span class="face">${o}<span class="name cut">${a}</span></span>${r}</button>`}episode(C,V){let L=()=>this.editor.open({...C,resident:this.resident,recognised:!0}),M=k1(C.confidence);return this.block(C,M,V===0,this.editable?L:void 0)}labelLane(){let C=this.drag.current,{draft:V}=this.editor,L=C??(V?.id||V?.question?void 0:V),M=r=>{let t=r.target.handle;this.editable&&this.drag.begin(r,r.currentTarget,t)};return i`<div class="lane tall labels ${this.editable?"editable":""}" role="group" aria-label=${Q("labels")}
      @pointerdown=${M} @touchmove=${this.drag.claim} @keydown=${X5}>
      ${this.labels.map((r,t)=>this.label(r,t))}
      ${this.labels.length||L?A:this.hint(this.editable?Q("dragHere"):Q("noLabels"))}
      ${L?i`<div class="ghost" style=${M1(L,this.day)}><b class="small figure">${this.home.clock.span(L)}</b></div>`:A}
    </div>`}label(C,V){let{id:L,source:M,resident:r,start:t,end:o}=C,a=M?Q("fromSource",{source:M}):r===this.resident?"":Q("forEveryone");if(!L||!this.home.person(r).can_label)return this.block(C,a,V===0);let p=i`
      ${t>=this.day.start?i`<span class="handle start" .handle=${{label:C,edge:"start"}}></span>`:A}
      ${o<=this.day.end?i`<span class="handle end" .handle=${{label:C,edge:"end"}}></span>`:A}`;return i`<span @keydown=${l=>{["Delete","Backspace"].includes(l.key)&&!l.repeat&&this.editor.delete(L)}}>${this.block(C,a,V===0,()=>this.editor.open(C),p)}</span>`}};j.styles=[U,I,D7,F7],m([u({attribute:!1})],j.prototype,"home",2),m([u({attribute:!1})],j.prototype,"editor",2),m([u({attribute:!1})],j.prototype,"day",2),m([u({attribute:!1})],j.prototype,"labels",2),m([u({attribute:!1})],j.prototype,"marked",2),m([u()],j.prototype,"resident",2),m([B()],j.prototype,"zoom",2),m([B()],j.prototype,"expanded",2),m([r2(".scroller")],j.prototype,"scroller",2),j=m([h("home-activity-chart")],j)});var N1,m9,Z5,z7=n(()=>{"use strict";a1();L5();g();w2();$5();d2();N1=v(B1),m9=6e3,Z5=class{constructor(H){this.host=H;this.undoing=!1;this.onKey=H=>{let C=H.composedPath()[0].matches?.("input, textarea");H.key==="z"&&(H.ctrlKey||H.metaKey)&&!H.shiftKey&&!C&&!this.draft&&this.undo()};H.addController(this)}hostConnected(){window.addEventListener("keydown",this.onKey)}hostDisconnected(){window.removeEventListener("keydown",this.onKey),clearTimeout(this.timer)}get canUndo(){return A1.steps().length>0}open(H){this.draft=H,this.host.requestUpdate()}save(H){let{api:C,clock:V}=this.host.home,{name:L}=this.host.home.activity(H.activity);return this.change(C.saveLabel(H),N1("labelledDuring",{activity:L,span:V.span(H)}))}confirm(H){let{home:C}=this.host,V=N1("confirmed",{activity:C.activity(H.activity).name,span:C.clock.span(H)});return this.change(C.api.confirm(H),V,N1("unchanged"))}delete(H){return this.change(this.host.home.api.deleteLabel(H),N1("deleted"))}answer(H,C){let V=C?N1("labelled",{activity:this.host.home.activity(C).name}):N1("skipped");return this.change(this.host.home.api.answer(H,C),V)}async undo(H=A1.steps().at(-1)){if(!H||this.undoing)return;this.undoing=!0;let C=A1.undo(this.host.home.api,H).then(()=>null);await this.change(C,N1("undone",{change:H.text})),this.undoing=!1}tell(H){clearTimeout(this.timer),this.notice=H,H&&!H.stays&&(this.timer=window.setTimeout(()=>this.tell(),m9)),this.host.requestUpdate()}async change(H,C,V=C){i1();try{let L=await H;if(this.draft=void 0,!L)return this.tell({text:V});let M={edit:L.id,text:C},r=[M5(this.host.home,L),L.unrecorded&&N1("unrecorded")].filter(Boolean).join(" ");A1.add(M),this.tell({text:r?`${C}. ${r}`:C,step:M,stays:!!r})}catch(L){this.draft?this.open({...this.draft,error:L1(L)}):this.tell({text:L1(L),stays:!0})}}}});function l9({start:e,end:H},C){let V=C.filter(M=>M.start<H&&e<M.end),L=new Map;for(let M=e;M<H;M+=y){let r=V.findLast(t=>t.start<=M&&M<t.end)?.activity;L.set(r,(L.get(r)??0)+y)}return[...L].sort((M,r)=>r[1]-M[1])[0]?.[0]}function _7(e,H,C,V,L){if(!V.length)return A;let M=C===""&&e.residents.length>0,r=e.person(C).can_label,t=a=>{let p=e.activity(a.activity),d={...a,resident:C,recognised:!0},l=`${p.name}, ${e.clock.span(a)}`,S=l9(a,L),z=r&&(!M||a.activity==="away"),m1=S?i`<span class="verdict tinted small">
          ${Z(o3)}<span class="cut ${S===a.activity?"word":""}">${S===a.activity?u1("confirmed"):u1("was",{activity:e.activity(S).name})}</span>
        </span>`:A;return i`<li class="row episode">
      ${w1(p)}
      <div class="grow">
        <div class="cut"><b>${p.name}</b> <span class="muted small">${E(a.end-a.start)}</span></div>
        <div class="muted small cut">${e.clock.span(a)} · ${k1(a.confidence)}</div>
      </div>
      <div class="row verbs">
        ${m1}
        ${z&&!S?i`<button class="tonal" aria-label=${u1("confirmThis",{episode:l})} title=${u1("confirm")} @click=${()=>H.confirm(d)}>
                ${Z(I2)}<span class="word">${u1("confirm")}</span>
              </button>`:A}
        ${r?q(_2,u1("correctThis",{episode:l}),()=>H.open(d)):A}
      </div>
    </li>`},o=u1(M?"pickResident":"confirmHint");return i`<section class="card stack tight">
    <div><h2>${u1("episodes")}</h2>${r?i`<p class="muted">${o}</p>`:A}</div>
    <ul class="episodes">${V.toReversed().map(t)}</ul>
  </section>`}var u1,G7,q7=n(()=>{"use strict";T();c();G();i2();Y();g();E2();z1();D();u1=v($1);G7=x`
  .episodes { columns: 420px; column-gap: 32px; }
  .episode { --badge: 36px; padding-block: 8px; border-top: 1px solid var(--line); break-inside: avoid; }
  .verbs { position: relative; gap: 0; margin-inline-end: -8px; }
  .verbs .tonal { padding: 0 12px; }
  .verbs .round { --icon: 20px; color: var(--secondary-text-color); }
  .verdict { --colour: var(--success-color); --icon: 16px; display: flex; align-items: center; gap: 4px; max-width: 140px; }
  @media (max-width: 500px) {
    .word { position: absolute; width: 1px; clip-path: inset(50%); overflow: hidden; }
    .verdict:has(.word) { --icon: 22px; padding-inline: 11px; }
    .verdict { max-width: 84px; }
  }
`});var c5,Z1,Q7=n(()=>{"use strict";c();W();g();w2();v1();x1();c5=v(B1),Z1=class extends O{constructor(){super(...arguments);this.label="";this.time=0;this.initial=0}willUpdate(){this.hasUpdated||(this.initial=this.time)}read(){let C=[...this.inputs];if(!C.every(r=>r.validity.valid))return{error:c5("incomplete")};if(C.every(r=>r.value===r.defaultValue))return{time:this.initial};let[V="",L=""]=C.map(r=>r.value),M=this.clock.moment(V,L,this.initial);return M===void 0?{error:c5("skippedTime")}:{time:M}}render(){let{clock:C,initial:V,label:L}=this;return i`<div class="muted small">${L}</div>
      <div class="wrap" @input=${()=>this.dispatchEvent(new CustomEvent("entered",{detail:this.read()}))}>
        <input type="date" required min="2000-01-01" max="2099-12-31" aria-label=${c5("dateOf",{edge:L})} value=${C.date(V)} />
        <input type="time" required aria-label=${c5("timeOf",{edge:L})} value=${C.reading(V)} />
      </div>`}};Z1.styles=[U,I,x`input { flex: 1 1 120px; min-width: 0; }`],m([u({attribute:!1})],Z1.prototype,"clock",2),m([u()],Z1.prototype,"label",2),m([u({attribute:!1})],Z1.prototype,"time",2),m([d0("input")],Z1.prototype,"inputs",2),Z1=m([h("home-activity-time-field")],Z1)});var K1,c1,j7=n(()=>{"use strict";c();W();G();g();w2();G5();K();t1();Q1();Q7();K1=v(B1),c1=class extends O{constructor(){super(...arguments);this.unreadable={};this.saving=!1}get fault(){let{start:C,end:V}=this.draft;return this.unreadable.start??this.unreadable.end??(C<V?void 0:K1("endBeforeStart"))}async save(C){let{draft:V,editor:L}=this;this.saving||this.fault||(this.saving=!0,V.question?await L.answer(V.question,C):V.recognised&&C===V.activity?await L.confirm({...V,activity:C}):await L.save({...V,activity:C}),this.saving=!1)}render(){let{home:C,editor:V,draft:L,fault:M}=this,{id:r,activity:t,question:o,start:a,end:p}=L;return i`<home-activity-dialog
      heading=${K1(r?"editLabel":"whatHappened")}
      subheading=${C.who(L.resident)+(M?"":` \xB7 ${E(p-a)}`)}
      @closed=${()=>V.open()}
    >
      <div class="stack">
        ${o?i`<p>${C.clock.dayOf(a)}, ${C.clock.span(L)}</p>`:i`<div class="times">${this.field("start")}${this.field("end")}</div>`}
        ${n1(M??L.error)}
        ${A5(C,d=>this.save(d),t)}
      </div>
      ${t?i`<div slot="actions" class="row between">
              ${r?i`<button class="danger" @click=${()=>V.delete(r)}>${K1("delete")}</button>`:i`<span></span>`}
              <button class="filled" ?disabled=${!!M} @click=${()=>this.save(t)}>${K1(r?"save":"confirm")}</button>
            </div>`:A}
    </home-activity-dialog>`}field(C){let V=({detail:L})=>{this.unreadable={...this.unreadable,[C]:"error"in L?L.error:void 0},"time"in L&&this.editor.open({...this.draft,[C]:L.time,error:void 0})};return i`<home-activity-time-field .clock=${this.home.clock} label=${K1(C)} .time=${this.draft[C]}
      @entered=${V}></home-activity-time-field>`}};c1.styles=[H1,x`.times { display: grid; gap: 8px; }`],m([u({attribute:!1})],c1.prototype,"home",2),m([u({attribute:!1})],c1.prototype,"editor",2),m([u({attribute:!1})],c1.prototype,"draft",2),m([B()],c1.prototype,"unreadable",2),c1=m([h("home-activity-label-dialog")],c1)});var J7,K7=n(()=>{J7={heading:{en:"Questions",de:"Fragen",fr:"Questions",nl:"Vragen",es:"Preguntas"},hint:{en:"Your answers to these would teach it most.",de:"Aus deinen Antworten hierauf lernt es am meisten.",fr:"Vos r\xE9ponses \xE0 celles-ci lui apprendraient le plus.",nl:"Van je antwoorden hierop leert het het meest.",es:"Tus respuestas a estas son las que m\xE1s le ense\xF1ar\xEDan."},whatWasDoing:{en:"What was {name} doing?",de:"{name}: Was war da los?",fr:"Que faisait {name}\xA0?",nl:"Wat deed {name}?",es:"{name}: \xBFqu\xE9 estaba pasando?"},whatHappened:{en:"What was happening?",de:"Was war da los?",fr:"Que se passait-il\xA0?",nl:"Wat gebeurde er?",es:"\xBFQu\xE9 estaba pasando?"},somethingElse:{en:"Something else",de:"Etwas anderes",fr:"Autre chose",nl:"Iets anders",es:"Otra cosa"},show:{en:"Show on the timeline",de:"In der Zeitleiste zeigen",fr:"Voir sur la chronologie",nl:"Op de tijdlijn tonen",es:"Ver en la cronolog\xEDa"},skip:{en:"Skip",de:"\xDCberspringen",fr:"Passer",nl:"Overslaan",es:"Omitir"}}});function X7(e,H,C){let V=e.status.questions.filter(({resident:M})=>e.person(M).can_label);if(!V.length)return A;let L=M=>{let{id:r,start:t,end:o,resident:a,options:p}=M;return i`<li class="question stack tight">
      <div>
        <h3>${e.residents.length?J1("whatWasDoing",{name:e.who(a)}):J1("whatHappened")}</h3>
        <p class="muted">${e.clock.dayOf(t)}, ${e.clock.span(M)}</p>
      </div>
      <div class="wrap">
        ${p.map(d=>{let{colour:l,glyph:S,name:z}=e.activity(d);return i`<button class="chip tinted" style="--colour:${l}" @click=${()=>H.answer(r,d)}>
            ${S}<span>${z}</span>
          </button>`})}
        <button class="chip" @click=${()=>H.open({start:t,end:o,resident:a,question:r})}>${J1("somethingElse")}</button>
      </div>
      <div class="row between verbs">
        <button @click=${()=>C(M)}>${J1("show")}</button>
        <button @click=${()=>H.answer(r,null)}>${J1("skip")}</button>
      </div>
    </li>`};return i`<section class="card stack tight">
    <div><h2>${J1("heading")}</h2><p class="muted">${J1("hint")}</p></div>
    <ul class="columns">${V.map(L)}</ul>
  </section>`}var J1,Y7=n(()=>{"use strict";c();g();K7();J1=v(J7)});function C4(e){let{notice:H}=e;return i`<div class="toasts" role="status">
    ${H?i`<div class="toast row">
            <p class="grow">${H.text}</p>
            ${H.step?i`<button @click=${()=>e.undo(H.step)}>${s("undo")}</button>`:A}
            ${q(U2,s("dismiss"),()=>e.tell())}
          </div>`:A}
  </div>`}var H4,V4=n(()=>{"use strict";T();c();_();D();H4=x`
  .toasts {
    position: fixed; z-index: 5; inset: auto 8px 16px; display: flex; justify-content: center;
    pointer-events: none;
  }
  .toast {
    --accent: #7fd4ff;
    gap: 0; min-width: 300px; max-width: 640px; padding: 4px 4px 4px 16px; border-radius: 8px; pointer-events: auto;
    background: #323232; color: #fff; box-shadow: 0 3px 12px rgb(0 0 0 / 0.35);
  }
  @media (max-width: 1100px) { .toasts { bottom: calc(68px + var(--safe-area-inset-bottom, 0px)); } }
`});var v2,v9,x2,L4=n(()=>{"use strict";E1();T();c();W();t2();G();a1();i2();_();D();t1();T2();Q1();U7();z7();q7();j7();g();E2();Y7();V4();v2=v($1),v9=2*y,x2=class extends C1{constructor(){super(...arguments);this.editor=new Z5(this);this.day=new $(this,{task:([C,V])=>C.day(V),args:()=>{let{api:C,status:V}=this.home,L=this.chosen?0:Math.floor(f()/v9),{activity:M}=this.home.person(this.resident);return[C,this.date,V.model_revision,L,this.chosen??M]}});this.labels=new $(this,{task:async([C])=>{if(!C)return;let[V,L]=await Promise.all([this.home.api.labels(C),this.home.api.told(C.date)]);return{date:C.date,all:V,told:L}},args:()=>[this.day.value,this.home.status.label_revision]})}get chosen(){let{date:C}=f1();return C&&C<this.home.clock.date(f())?C:void 0}get date(){return this.chosen??this.home.clock.date(f())}go(C){y1(this,"date-chosen",C&&C<this.home.clock.date(f())?C:void 0)}show(C){this.go(this.home.clock.date(C.start)),this.shown={...C},y1(this,"resident-chosen",C.resident),this.scrollIntoView({block:"start"})}render(){let{home:C,editor:V}=this,L=C.status.people.map(({id:M})=>({id:M,name:C.who(M)}));return i`<div class="stack">
        <div class="wrap between">${this.dayPicker()}${this.whose(L)}</div>
        ${this.loaded(this.day,M=>this.content(M))}
      </div>
      ${V.draft?i`<home-activity-label-dialog .home=${C} .editor=${V} .draft=${V.draft}></home-activity-label-dialog>`:A}
      ${C4(V)}`}dayPicker(){let{clock:C}=this.home;return i`<div class="row days">
      ${q(A3,v2("previousDay"),()=>this.go(V5(this.date,-1)))}
      <label class="date">
        <h2>${C.dayName(this.date)}</h2>
        <input type="date" aria-label=${v2("day")} .value=${this.date} min="2000-01-01" max=${C.date(f())}
          @click=${V=>V.target.showPicker()}
          @change=${({target:V})=>V.validity.valid&&this.go(V.value)} />
      </label>
      ${q(Y1,v2("nextDay"),()=>this.go(V5(this.date,1)),!this.chosen)}
      ${this.chosen?i`<button @click=${()=>this.go("")}>${s("today")}</button>`:A}
    </div>`}content(C){let{home:V,editor:L,resident:M}=this,r=this.labelsOn(C),t=this.chosen?C.start+12*R:Math.floor(f()/y)*y,o={start:t-30*y,end:t,resident:M},a=V.status.questions.some(({id:d})=>d===this.shown?.id)?this.shown:void 0,p=this.labels.status===d1.ERROR;return i`<div class="stack ${C.date===this.date?"":"stale"}">
      ${n1(p?v2("labelsFailed"):void 0)}
      <home-activity-chart class="card" .home=${V} .editor=${L} .day=${C} .labels=${r}
        .resident=${M} .marked=${a}>
        ${V.person(M).can_label?i`<button class="tonal" @click=${()=>L.open(o)}>${Z(G2)}${v2("addLabel")}</button>
                <button ?disabled=${!L.canUndo} @click=${()=>L.undo()}>${Z(W3)}${s("undo")}</button>`:A}
      </home-activity-chart>
      ${X7(V,L,d=>this.show(d))}
      ${_7(V,L,M,C.episodes[M]??[],[...r.filter(({id:d})=>!d),...this.toldOn(C)])}
    </div>`}labelsOn(C){let{date:V,all:L=[]}=this.labels.value??{},M=o=>(o.id?2:0)+(o.resident===""?0:1),r=L.filter(o=>V===C.date&&[this.resident,""].includes(o.resident)).sort((o,a)=>M(o)-M(a));if(this.resident!=="")return r;let t=({start:o,end:a,activity:p})=>r.some(d=>d.activity===p&&d.start<a&&o<d.end);return[...this.toldOn(C).filter(o=>!t(o)),...r]}toldOn(C){let{date:V,told:L}=this.labels.value??{},{resident:M}=this;return(V===C.date&&L?.[M]||[]).map(t=>({...t,resident:M,id:null,source:v2("residentsLabels")}))}};x2.styles=[H1,G7,H4,x`
      :host { scroll-margin-top: 16px; }
      .days { gap: 0; }
      .date { position: relative; min-width: 120px; padding: 6px 4px; border-radius: 8px; text-align: center; }
      .date:has(:focus-visible) { outline: 2px solid var(--accent); }
      .date input { position: absolute; inset: 0; width: 100%; opacity: 0; cursor: pointer; }
      .question { padding: 12px; border-radius: 12px; background: var(--faint); }
      .question .chip { font-weight: 400; }
      .question .verbs { margin: auto -8px -6px; }
    `],m([B()],x2.prototype,"shown",2),x2=m([h("home-activity-timeline")],x2)});var M4,e4=n(()=>{M4={timeline:{en:"Timeline",de:"Zeitleiste",fr:"Chronologie",nl:"Tijdlijn",es:"Cronolog\xEDa"},model:{en:"Model",de:"Modell",fr:"Mod\xE8le",nl:"Model",es:"Modelo"},areas:{en:"Areas",de:"Bereiche",fr:"Pi\xE8ces",nl:"Ruimtes",es:"\xC1reas"},routine:{en:"Routine",de:"Routine",fr:"Routine",nl:"Routine",es:"Rutina"},sidebar:{en:"Sidebar toggle",de:"Seitenleiste umschalten",fr:"Afficher ou masquer la barre lat\xE9rale",nl:"Zijbalk tonen of verbergen",es:"Mostrar u ocultar la barra lateral"},settings:{en:"Home Activity settings",de:"Einstellungen von Home Activity",fr:"Param\xE8tres de Home Activity",nl:"Instellingen van Home Activity",es:"Configuraci\xF3n de Home Activity"}}});var r4={};H3(r4,{Panel:()=>S1});var S5,Y5,S1,t4=n(()=>{"use strict";T();c();W();L7();t2();a1();i2();D();I5();t1();t7();m7();k7();Q1();L4();g();e4();S5=v(M4),Y5=[{path:"/timeline",name:"timeline",icon:i3,tag:P2`home-activity-timeline`},{path:"/model",name:"model",icon:t3,tag:P2`home-activity-model`},{path:"/areas",name:"areas",icon:z2,tag:P2`home-activity-areas`},{path:"/routine",name:"routine",icon:W2,tag:P2`home-activity-routine`}],S1=class extends P1{constructor(){super(...arguments);this.narrow=!1;this.route={path:""}}resident({status:C,residents:V}){return(C.people.find(({id:M})=>M===f1().resident)??V.find(({is_user:M})=>M)??V[0])?.id??""}choose(C){return({detail:V})=>{let L={...f1(),[C]:V??void 0};history.replaceState(history.state,"",s1(this.route.path,L)),this.requestUpdate()}}updated(C){C.has("route")&&C.get("route")?.path!==this.route.path&&(this.main.scrollTop=0)}render(){let C=Y5.find(({path:L})=>L===this.route.path)??Y5[0],V=this.narrow||this.hass?.dockedSidebar==="always_hidden";return i`<header class="row">
        ${V?q(f3,S5("sidebar"),()=>y1(this,"hass-toggle-menu")):A}
        <h1 class="grow cut">Home Activity</h1>
        ${this.home?.status.is_admin?i`<a class="button round" href=${U5} aria-label=${S5("settings")}
                title=${S5("settings")} @click=${V1}>${Z(n3)}</a>`:A}
      </header>
      <nav aria-label="Home Activity">
        ${Y5.map(L=>i`<a href=${s1(L.path,f1())} aria-current=${L===C?"page":"false"}
            @click=${V1}>${Z(L.icon)}${S5(L.name)}</a>`)}
      </nav>
      <main @resident-chosen=${this.choose("resident")} @date-chosen=${this.choose("date")}>
        ${this.home?H7`<${C.tag} .home=${this.home} .resident=${this.resident(this.home)}></${C.tag}>`:i`<div class="card">${d5(this.status)}</div>`}
      </main>`}};S1.styles=[H1,x`
      :host {
        display: grid; grid-template: var(--header-height, 56px) minmax(0, 1fr) auto / minmax(0, 1fr);
        height: calc(100dvh - var(--safe-area-inset-top, 0px) - var(--safe-area-inset-bottom, 0px));
        background: var(--primary-background-color);
      }
      header, nav { color: var(--app-header-text-color); }
      header {
        grid-area: 1 / 1; gap: 0; padding: 0 12px;
        background: var(--app-header-background-color);
        border-bottom: var(--app-header-border-bottom, 1px solid var(--line));
      }
      h1 { margin-inline: 12px; font-size: 20px; font-weight: 400; }
      nav { grid-area: 1 / 1; justify-self: center; display: flex; }
      nav a {
        display: flex; align-items: center; justify-content: center; gap: 8px; padding: 0 16px;
        border-bottom: 2px solid transparent; color: inherit; text-decoration: none; outline-offset: -4px;
      }
      nav a[aria-current="page"] { border-color: currentColor; font-weight: 500; }
      main { position: relative; grid-area: 2 / 1; padding: 16px; overflow-y: auto; }
      main > * { max-width: 1280px; margin-inline: auto; }
      @media (max-width: 1100px) {
        nav {
          --icon: 24px;
          grid-area: 3 / 1; justify-self: stretch; height: 56px; border-top: 1px solid var(--line);
          background: var(--sidebar-background-color); color: var(--secondary-text-color);
        }
        nav a { flex: 1; flex-direction: column; gap: 0; padding: 0; font-size: 12px; }
        nav a[aria-current="page"] { color: var(--accent); }
      }
      :host([narrow]) main { padding: 12px 8px; }
    `],m([u({type:Boolean,reflect:!0})],S1.prototype,"narrow",2),m([u({attribute:!1})],S1.prototype,"route",2),m([r2("main")],S1.prototype,"main",2),S1=m([h("home-activity-panel")],S1)});await customElements.whenDefined("home-assistant");customElements.get("home-activity-card")||(await Promise.resolve().then(()=>(X0(),J0)),await Promise.resolve().then(()=>(t4(),r4)));
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
@lit/reactive-element/decorators/custom-element.js:
@lit/reactive-element/decorators/property.js:
@lit/reactive-element/decorators/state.js:
@lit/reactive-element/decorators/event-options.js:
@lit/reactive-element/decorators/base.js:
@lit/reactive-element/decorators/query.js:
@lit/reactive-element/decorators/query-all.js:
@lit/reactive-element/decorators/query-async.js:
@lit/reactive-element/decorators/query-assigned-nodes.js:
@lit/task/task.js:
lit-html/directive.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/decorators/query-assigned-elements.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/static.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/guard.js:
  (**
   * @license
   * Copyright 2018 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
